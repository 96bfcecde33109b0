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
instruments=standard.gau
torsoJoint=jointtorso
gunJoints=jointlgun jointrgun
eyeSite=siteeyepoint
feet=jointlankle jointrankle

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
collision=0.00488
ballistic=0.00488
explosive=0.00488
laser=0.00488
energy=0.00488

[zone hip]
title=Hip
vital=yes
collision=0.00443
ballistic=0.00443
explosive=0.00443
laser=0.00443
energy=0.00443

[zone leftarm]
title=Left arm
collision=0.00887
ballistic=0.00887
explosive=0.00887
laser=0.00887
energy=0.00887

[zone rightarm]
title=Right arm
collision=0.00887
ballistic=0.00887
explosive=0.00887
laser=0.00887
energy=0.00887

[zone leftleg]
title=Left leg
leg=left
collision=0.01161
ballistic=0.01161
explosive=0.01161
laser=0.01161
energy=0.01161

[zone rightleg]
title=Right leg
leg=right
collision=0.01161
ballistic=0.01161
explosive=0.01161
laser=0.01161
energy=0.01161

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

// The roster. A subsystem takes from [defaults] whatever its own page leaves out. Heat is in the same
// units as damage, and temperatures are in kelvins.

[defaults]
zone=torso
thermalMass=0.1
coolant=0.4
conductance=0.8
degradedAt=430
failedAt=560
volts=1000
criticalWeight=1
criticalCap=1

[subsystem Controls]
class=ControlsMapper

[subsystem Bank]
class=HeatSinkBank
title=Heat-sink bank
sinks=12
shedding=0.008
thermalMass=1.2
coolant=1
degradedAt=520
failedAt=700
criticalCap=0.4

[subsystem Reservoir]
class=Reservoir
capacity=3
topUp=0.01
flushSeconds=2
flushCoolant=0.75
flushCooling=0.6
conductance=0.05
degradedAt=520
failedAt=700
criticalWeight=0

[subsystem Condenser1]
class=Condenser
title=Loop 1
pump=2.5
leak=0.04
thermalMass=0.15
conductance=0.03
criticalWeight=0.5
criticalCap=0.8

[subsystem Condenser2]
class=Condenser
title=Loop 2
pump=2.5
leak=0.04
thermalMass=0.15
conductance=0.03
criticalWeight=0.5
criticalCap=0.8

[subsystem Condenser3]
class=Condenser
title=Loop 3
pump=2.5
leak=0.04
thermalMass=0.15
conductance=0.03
criticalWeight=0.5
criticalCap=0.8

[subsystem Condenser4]
class=Condenser
title=Loop 4
pump=2.5
leak=0.04
thermalMass=0.15
conductance=0.03
criticalWeight=0.5
criticalCap=0.8

[subsystem Condenser5]
class=Condenser
title=Loop 5
zone=hip
pump=2.5
leak=0.04
thermalMass=0.15
conductance=0.03
criticalWeight=0.5
criticalCap=0.8

[subsystem Condenser6]
class=Condenser
title=Loop 6
zone=hip
pump=2.5
leak=0.04
thermalMass=0.15
conductance=0.03
criticalWeight=0.5
criticalCap=0.8

[subsystem GeneratorA]
class=Generator
title=Generator A
loop=Condenser1
ratedVolts=1200
maxCurrent=1.35
resistance=1.6
spinUpSeconds=3
shortSeconds=4
degradedAt=480
failedAt=600
criticalCap=0.3

[subsystem GeneratorB]
class=Generator
title=Generator B
loop=Condenser2
ratedVolts=1200
maxCurrent=1.35
resistance=1.6
spinUpSeconds=3
shortSeconds=4
degradedAt=480
failedAt=600
criticalCap=0.3

[subsystem GeneratorC]
class=Generator
title=Generator C
zone=hip
loop=Condenser5
ratedVolts=1200
maxCurrent=1.35
resistance=1.6
spinUpSeconds=3
shortSeconds=4
degradedAt=480
failedAt=600
criticalCap=0.3

[subsystem GeneratorD]
class=Generator
title=Generator D
loop=Condenser6
ratedVolts=1200
maxCurrent=1.35
resistance=1.6
spinUpSeconds=3
shortSeconds=4
degradedAt=480
failedAt=600
criticalCap=0.3

[subsystem Myomers]
class=Myomers
zone=hip
loop=Condenser5
generator=GeneratorC
current=0.8
heat=0.0005
climbEfficiency=0.3
speedEfficiency=0.88
accelerationEfficiency=0.2
thermalMass=0.3
degradedAt=470
failedAt=650
criticalCap=0.5

[subsystem Gyro]
class=Gyroscope
title=Gyroscope
zone=hip
loop=Condenser5
generator=GeneratorC
stiffness=120
damping=11
eyeKick=1.6
bodyKick=1.4
leastSway=0.02
mostSway=0.06
criticalCap=0.7

[subsystem Torso]
class=Torso
loop=Condenser1
generator=GeneratorD
twistLimit=110
twistRate=110
elevationLimit=20
elevationRate=45
criticalCap=0.5

[subsystem Sensor]
class=Sensor
loop=Condenser2
generator=GeneratorD
range=700

[subsystem HUD]
class=HUD
loop=Condenser2
generator=GeneratorD
range=1200
lockCone=6
lockSeconds=1.4
criticalCap=0.5

[subsystem Searchlight]
class=Searchlight
loop=Condenser6
generator=GeneratorD
current=0.2
heat=0.3

[subsystem ThermalSight]
class=ThermalSight
title=Thermal sight
loop=Condenser2
generator=GeneratorD
current=0.3
heat=1

[subsystem LeftPPC]
class=Emitter
title=Left PPC
family=ppc
site=sitelugunport
zone=leftarm
loop=Condenser3
generator=GeneratorA
trigger=2
range=820
chargeSeconds=8.8
current=1
coefficient=0.0001
damageFraction=0.29
color=#6fc4ff
blast=3.6
thermalMass=0.25
degradedAt=520
failedAt=620

[subsystem RightPPC]
class=Emitter
title=Right PPC
family=ppc
site=siterugunport
zone=rightarm
loop=Condenser4
generator=GeneratorB
trigger=2
range=820
chargeSeconds=8.8
current=1
coefficient=0.0001
damageFraction=0.29
color=#6fc4ff
blast=3.6
thermalMass=0.25
degradedAt=520
failedAt=620

[subsystem Laser]
class=Emitter
title=Laser
family=laser
site=sitecgunport
loop=Condenser1
generator=GeneratorA
trigger=1
range=520
chargeSeconds=2.3
current=1
coefficient=0.00004
damageFraction=0.25
color=#ff5136
blast=1.8
degradedAt=520
failedAt=620

[subsystem LeftRearLaser]
class=Emitter
title=Left rear laser
family=laser
site=sitelbgunport
loop=Condenser2
generator=GeneratorB
trigger=1
range=520
chargeSeconds=2.3
current=1
coefficient=0.00004
damageFraction=0.25
color=#ff5136
blast=1.8
degradedAt=520
failedAt=620

[subsystem RightRearLaser]
class=Emitter
title=Right rear laser
family=laser
site=siterbgunport
loop=Condenser6
generator=GeneratorD
trigger=1
range=520
chargeSeconds=2.3
current=1
coefficient=0.00004
damageFraction=0.25
color=#ff5136
blast=1.8
degradedAt=520
failedAt=620

[subsystem LeftLauncher]
class=MissileLauncher
title=Left rack
site=sitelmissileport
loop=Condenser3
bin=LeftBin
trigger=3
range=420
salvo=6
damage=11.5
recoilSeconds=6
heat=15.0
jamChance=0.02
speed=110
thrust=120
burnSeconds=1.6
turnRate=45
spread=4
splash=5
color=#ffb45a
blast=2.2
degradedAt=520
failedAt=620

[subsystem LeftBin]
class=AmmoBin
title=Left bin
loop=Condenser3
rounds=15
feedSeconds=0.3
cookOffSeconds=6
cookOffDamage=3
degradedAt=480
failedAt=560

[subsystem RightLauncher]
class=MissileLauncher
title=Right rack
site=sitermissileport
loop=Condenser4
bin=RightBin
trigger=3
range=420
salvo=6
damage=11.5
recoilSeconds=6
heat=15.0
jamChance=0.02
speed=110
thrust=120
burnSeconds=1.6
turnRate=45
spread=4
splash=5
color=#ffb45a
blast=2.2
degradedAt=520
failedAt=620

[subsystem RightBin]
class=AmmoBin
title=Right bin
loop=Condenser4
rounds=15
feedSeconds=0.3
cookOffSeconds=6
cookOffDamage=3
degradedAt=480
failedAt=560

[subsystem Damage]
class=DamageManager
criticalChance=0.2

[subsystem MechTech]
class=MechTech
