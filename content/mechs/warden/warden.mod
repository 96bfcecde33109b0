// The reference mech. Lengths are in metres, speeds in metres a second, and angles in degrees.

[model]
title=Warden
description=A 65-ton line mech with a PPC on each arm, and lasers fore and aft.
tons=65
skeleton=warden.skl
solids=warden.sld
shapes=warden.shp
insignia=insignia.shp
damageMaterials=warden.dzm
torsoJoint=jointtorso
gunJoints=jointlgun jointrgun
eyeSite=siteeyepoint

[clips]
stand=warden-stand.ani
walk=warden-walk.ani
run=warden-run.ani
reverse=warden-reverse.ani
turn=warden-turn.ani
limpLeft=warden-limpl.ani
limpRight=warden-limpr.ani
fall=warden-fall.ani

[drive]
topSpeed=30
reverseSpeed=10
acceleration=30
walkTurnRate=75
runTurnRate=50
safeImpactSpeed=14
impactDamage=0.5

// Each figure in a zone is the damage level that one unit of that type adds. Legs take half.

[zone torso]
title=Torso
vital=yes
collision=0.0095
ballistic=0.0095
explosive=0.0095
laser=0.0095
energy=0.0095

[zone hip]
title=Hip
vital=yes
collision=0.008
ballistic=0.008
explosive=0.008
laser=0.008
energy=0.008

[zone leftarm]
title=Left arm
collision=0.0143
ballistic=0.0143
explosive=0.0143
laser=0.0143
energy=0.0143

[zone rightarm]
title=Right arm
collision=0.0143
ballistic=0.0143
explosive=0.0143
laser=0.0143
energy=0.0143

[zone leftleg]
title=Left leg
leg=left
collision=0.0222
ballistic=0.0222
explosive=0.0222
laser=0.0222
energy=0.0222

[zone rightleg]
title=Right leg
leg=right
collision=0.0222
ballistic=0.0222
explosive=0.0222
laser=0.0222
energy=0.0222

// Slices go front, left, back, right.

[hitlayer legs]
fromHeight=0
slice=leftleg:0.35 rightleg:0.35 hip:0.15 torso:0.15
slice=leftleg:0.8 hip:0.2
slice=leftleg:0.35 rightleg:0.35 hip:0.15 torso:0.15
slice=rightleg:0.8 hip:0.2

[hitlayer upper]
fromHeight=5.8
twists=yes
slice=torso:0.6 leftarm:0.2 rightarm:0.2
slice=leftarm:0.7 torso:0.3
slice=torso:0.8 leftarm:0.1 rightarm:0.1
slice=rightarm:0.7 torso:0.3

[subsystem Controls]
class=ControlsMapper

[subsystem Myomers]
class=Myomers

[subsystem Torso]
class=Torso
twistLimit=110
twistRate=110
elevationLimit=20
elevationRate=45

[subsystem Sensor]
class=Sensor
range=500

[subsystem HUD]
class=HUD
range=1000

[subsystem LeftPPC]
class=Emitter
title=Left PPC
site=sitelugunport
zone=leftarm
trigger=2
range=600
damage=20
damageType=energy
rechargeSeconds=9
color=#6fc4ff

[subsystem RightPPC]
class=Emitter
title=Right PPC
site=siterugunport
zone=rightarm
trigger=2
range=600
damage=20
damageType=energy
rechargeSeconds=9
color=#6fc4ff

[subsystem Laser]
class=Emitter
title=Laser
site=sitecgunport
zone=torso
trigger=1
range=400
damage=10
damageType=laser
rechargeSeconds=2.3
color=#ff5136

[subsystem LeftRearLaser]
class=Emitter
title=Left rear laser
site=sitelbgunport
zone=torso
trigger=1
range=400
damage=10
damageType=laser
rechargeSeconds=2.3
color=#ff5136

[subsystem RightRearLaser]
class=Emitter
title=Right rear laser
site=siterbgunport
zone=torso
trigger=1
range=400
damage=10
damageType=laser
rechargeSeconds=2.3
color=#ff5136

[subsystem Damage]
class=DamageManager
