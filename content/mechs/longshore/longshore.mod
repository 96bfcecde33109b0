// Lengths are in metres, speeds in metres a second, and angles in degrees.

[model]
title=Longshore
description=A 55-ton missile boat that hangs back, locks on and empties two ten-tube racks, with one laser for whoever gets close.
tons=55
skeleton=longshore.skl
solids=longshore.sld
shapes=longshore.shp
insignia=insignia.shp
damageMaterials=longshore.dzm
instruments=standard.gau
torsoJoint=jointtorso
gunJoints=jointlgun jointrgun
eyeSite=siteeyepoint
feet=jointlankle jointrankle

[clips]
stand=longshore-stand.ani
walk=longshore-walk.ani
run=longshore-run.ani
reverse=longshore-reverse.ani
turn=longshore-turn.ani
limpLeft=longshore-limpl.ani
limpRight=longshore-limpr.ani
fall=longshore-fall.ani

[drive]
topSpeed=30
reverseSpeed=10
acceleration=28
walkTurnRate=75
runTurnRate=50
safeImpactSpeed=14
impactDamage=0.5

// Each figure in a zone is the damage level that one unit of that type adds. Legs take half.

[zone torso]
title=Torso
vital=yes
collision=0.00606
ballistic=0.00606
explosive=0.00606
laser=0.00606
energy=0.00606

[zone hip]
title=Hip
vital=yes
collision=0.00551
ballistic=0.00551
explosive=0.00551
laser=0.00551
energy=0.00551

[zone leftarm]
title=Left arm
collision=0.01102
ballistic=0.01102
explosive=0.01102
laser=0.01102
energy=0.01102

[zone rightarm]
title=Right arm
collision=0.01102
ballistic=0.01102
explosive=0.01102
laser=0.01102
energy=0.01102

[zone leftleg]
title=Left leg
leg=left
collision=0.01443
ballistic=0.01443
explosive=0.01443
laser=0.01443
energy=0.01443

[zone rightleg]
title=Right leg
leg=right
collision=0.01443
ballistic=0.01443
explosive=0.01443
laser=0.01443
energy=0.01443

// Slices go front, left, back, right.

[hitlayer legs]
fromHeight=0
slice=leftleg:0.35 rightleg:0.35 hip:0.15 torso:0.15
slice=leftleg:0.8 hip:0.2
slice=leftleg:0.35 rightleg:0.35 hip:0.15 torso:0.15
slice=rightleg:0.8 hip:0.2

[hitlayer upper]
fromHeight=5.5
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
sinks=10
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
pump=1.9
leak=0.04
thermalMass=0.15
conductance=0.03
criticalWeight=0.5
criticalCap=0.8

[subsystem Condenser2]
class=Condenser
title=Loop 2
pump=1.9
leak=0.04
thermalMass=0.15
conductance=0.03
criticalWeight=0.5
criticalCap=0.8

[subsystem Condenser3]
class=Condenser
title=Loop 3
pump=1.9
leak=0.04
thermalMass=0.15
conductance=0.03
criticalWeight=0.5
criticalCap=0.8

[subsystem Condenser4]
class=Condenser
title=Loop 4
pump=1.9
leak=0.04
thermalMass=0.15
conductance=0.03
criticalWeight=0.5
criticalCap=0.8

[subsystem Condenser5]
class=Condenser
title=Loop 5
zone=hip
pump=1.9
leak=0.04
thermalMass=0.15
conductance=0.03
criticalWeight=0.5
criticalCap=0.8

[subsystem Condenser6]
class=Condenser
title=Loop 6
zone=hip
pump=1.9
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
heat=0.00059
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
twistLimit=120
twistRate=100
elevationLimit=20
elevationRate=45
criticalCap=0.5

[subsystem Sensor]
class=Sensor
loop=Condenser2
generator=GeneratorD
range=1000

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

[subsystem LeftLauncher]
class=MissileLauncher
title=Left rack
site=sitelmissileport
zone=leftarm
loop=Condenser3
bin=LeftBin
trigger=2
range=1000
salvo=10
damage=28
recoilSeconds=7
heat=23.0
jamChance=0.02
speed=80
thrust=45
burnSeconds=4
turnRate=42
spread=4
loft=12
splash=7
color=#fff0c8
blast=2.6
thermalMass=0.2
degradedAt=520
failedAt=620

[subsystem LeftBin]
class=AmmoBin
title=Left bin
loop=Condenser3
rounds=18
feedSeconds=0.3
cookOffSeconds=6
cookOffDamage=3
degradedAt=480
failedAt=560

[subsystem RightLauncher]
class=MissileLauncher
title=Right rack
site=sitermissileport
zone=rightarm
loop=Condenser4
bin=RightBin
trigger=2
range=1000
salvo=10
damage=28
recoilSeconds=7
heat=23.0
jamChance=0.02
speed=80
thrust=45
burnSeconds=4
turnRate=42
spread=4
loft=12
splash=7
color=#fff0c8
blast=2.6
thermalMass=0.2
degradedAt=520
failedAt=620

[subsystem RightBin]
class=AmmoBin
title=Right bin
loop=Condenser4
rounds=18
feedSeconds=0.3
cookOffSeconds=6
cookOffDamage=3
degradedAt=480
failedAt=560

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

[subsystem Damage]
class=DamageManager
criticalChance=0.2

[subsystem MechTech]
class=MechTech
