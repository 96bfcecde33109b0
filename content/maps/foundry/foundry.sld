// The solids of `foundry`. Positions are the centre of each base, and north is -Z.

// The casting floor, which can be walked up from any side.

[solid floor]
shape=cone
position=0 0 0
radius=46
topRadius=32
height=4
material=foundry:plate
top=foundry:deck
Object=castingfloor

// The gantry crane, whose ladles pour into a tundish on either side.

[solid leg1]
shape=block
position=-114 0 -23
size=10 58 10
material=foundry:yellow
Object=leg

[solid leg2]
shape=block
position=-114 0 23
size=10 58 10
material=foundry:yellow
Object=leg

[solid carriage1]
shape=block
position=-114 58 0
size=12 8 36
material=foundry:yellow

[solid leg3]
shape=block
position=114 0 -23
size=10 58 10
material=foundry:yellow
Object=leg

[solid leg4]
shape=block
position=114 0 23
size=10 58 10
material=foundry:yellow
Object=leg

[solid carriage2]
shape=block
position=114 58 0
size=12 8 36
material=foundry:yellow

[solid girder1]
shape=block
position=0 58 -23
size=252 10 10
material=foundry:yellow
Object=girder

[solid girder2]
shape=block
position=0 58 23
size=252 10 10
material=foundry:yellow
Object=girder

[solid tundish1]
shape=cylinder
position=-70 0 0
radius=12
height=9
material=foundry:soot
Object=tundish

[solid stream1]
shape=cylinder
position=-70 9 0
radius=1.5
height=39
Object=stream

[solid trolley1]
shape=block
position=-58 68 0
size=22 8 56
yaw=180
material=foundry:rust
Object=trolley

[solid ladle1]
shape=cylinder
position=-58 30 0
radius=10
height=20
Object=westladle

[solid tundish2]
shape=cylinder
position=70 0 0
radius=12
height=9
material=foundry:soot
Object=tundish

[solid stream2]
shape=cylinder
position=70 9 0
radius=1.5
height=39
Object=stream

[solid trolley2]
shape=block
position=58 68 0
size=22 8 56
material=foundry:rust
Object=trolley

[solid ladle2]
shape=cylinder
position=58 30 0
radius=10
height=20
Object=eastladle

// North-west: the blast furnace, and the main that feeds it from the stoves.

[solid hearth]
shape=cylinder
position=-205 0 -225
radius=42
height=30
material=foundry:soot
Object=hearth

[solid stack]
shape=cone
position=-205 30 -225
radius=36
topRadius=21
height=72
material=foundry:rust
Object=stack

[solid blastmain]
shape=block
position=-108 52 -228
size=132 8 8
Object=blastmain

// North: three stoves on one footing.

[solid footing]
shape=block
position=0 0 -228
size=104 14 38
material=foundry:brick
top=foundry:deck
Object=footing

[solid stove1]
shape=cylinder
position=-34 14 -228
radius=15
height=66
material=foundry:steel
Object=stove

[solid dome1]
shape=cone
position=-34 80 -228
radius=15
topRadius=6
height=12
Object=dome

[solid stove2]
shape=cylinder
position=0 14 -228
radius=15
height=66
material=foundry:steel
Object=stove

[solid dome2]
shape=cone
position=0 80 -228
radius=15
topRadius=6
height=12
Object=dome

[solid stove3]
shape=cylinder
position=34 14 -228
radius=15
height=66
material=foundry:steel
Object=stove

[solid dome3]
shape=cone
position=34 80 -228
radius=15
topRadius=6
height=12
Object=dome

// North-east: the chimneys.

[solid chimney1]
shape=cone
position=200 0 -215
radius=15
topRadius=8
height=150
Object=chimney

[solid chimney2]
shape=cone
position=268 0 -262
radius=15
topRadius=8
height=150
Object=chimney

// South-west: a cooling tower.

[solid tower]
shape=cone
position=-228 0 228
radius=48
topRadius=29
height=75
Object=tower

[solid towertop]
shape=cylinder
position=-228 75 228
radius=29
height=35
Object=towertop

// East and west: raised casting decks, each with two ramps and a converter.

[solid deck1]
shape=block
position=250 0 0
size=70 9 76
material=foundry:rust
top=foundry:deck
Object=deck

[solid ramp1]
shape=ramp
position=250 0 54
size=70 9 32
material=foundry:rust
top=foundry:plate
Object=ramp

[solid ramp2]
shape=ramp
position=250 0 -54
size=70 9 32
yaw=180
material=foundry:rust
top=foundry:plate
Object=ramp

[solid converter1]
shape=cylinder
position=270 9 0
radius=14
height=24
material=foundry:soot
Object=converter

[solid mouth1]
shape=cone
position=270 33 0
radius=14
topRadius=7
height=12
material=foundry:rust
top=foundry:melt
Object=mouth

[solid deck2]
shape=block
position=-250 0 0
size=70 9 76
material=foundry:rust
top=foundry:deck
Object=deck

[solid ramp3]
shape=ramp
position=-250 0 54
size=70 9 32
material=foundry:rust
top=foundry:plate
Object=ramp

[solid ramp4]
shape=ramp
position=-250 0 -54
size=70 9 32
yaw=180
material=foundry:rust
top=foundry:plate
Object=ramp

[solid converter2]
shape=cylinder
position=-270 9 0
radius=14
height=24
material=foundry:soot
Object=converter

[solid mouth2]
shape=cone
position=-270 33 0
radius=14
topRadius=7
height=12
material=foundry:rust
top=foundry:melt
Object=mouth

// South-east: slag heaps, which can be walked over.

[solid slag1]
shape=cone
position=218 0 222
radius=58
topRadius=16
height=13
material=foundry:slag
top=foundry:crust
Object=heap

[solid slag2]
shape=cone
position=160 0 292
radius=34
topRadius=10
height=7
material=foundry:slag
top=foundry:crust

// South: a train of torpedo ladles, under a pipe bridge.

[solid torpedo1]
shape=block
position=-38 0 228
size=44 14 13
Object=torpedo

[solid torpedo2]
shape=block
position=38 0 228
size=44 14 13
Object=torpedo

[solid pipebridge]
shape=block
position=0 30 290
size=108 7 8
Object=pipebridge

[solid trestle1]
shape=block
position=-50 0 290
size=8 30 8
material=foundry:soot
Object=trestle

[solid trestle2]
shape=block
position=50 0 290
size=8 30 8
material=foundry:soot
Object=trestle

// Stock and plant, for cover.

[solid slabs1]
shape=block
position=36 0 84
size=24 8 12
Object=slabs

[solid slabs2]
shape=block
position=-36 0 -84
size=24 8 12
Object=slabs

[solid pot1]
shape=cylinder
position=-34 0 80
radius=8
height=13
Object=pot

[solid pot2]
shape=cylinder
position=34 0 -80
radius=8
height=13
Object=pot

[solid oven1]
shape=block
position=-112 0 64
size=30 18 18
material=foundry:brick
top=foundry:soot
Object=oven

[solid oven2]
shape=block
position=112 0 -64
size=30 18 18
material=foundry:brick
top=foundry:soot
Object=oven

[solid coils1]
shape=block
position=114 0 64
size=24 12 10
Object=coils

[solid coils2]
shape=block
position=-114 0 -64
size=24 12 10
Object=coils

[solid pot3]
shape=cylinder
position=42 0 140
radius=8
height=13
Object=pot

[solid pot4]
shape=cylinder
position=-42 0 -140
radius=8
height=13
Object=pot

[solid coils3]
shape=block
position=-44 0 135
size=24 12 10
yaw=90
Object=coils

[solid coils4]
shape=block
position=44 0 -135
size=24 12 10
yaw=90
Object=coils

[solid pipes1]
shape=block
position=168 0 58
size=40 10 8
yaw=90
Object=pipes

[solid pipes2]
shape=block
position=-168 0 -58
size=40 10 8
yaw=90
Object=pipes

[solid silo1]
shape=cylinder
position=-168 0 62
radius=11
height=34
material=foundry:rust
top=foundry:soot
Object=silo

[solid silo2]
shape=cylinder
position=168 0 -62
radius=11
height=34
material=foundry:rust
top=foundry:soot
Object=silo

[solid oven3]
shape=block
position=160 0 140
size=30 18 18
yaw=90
material=foundry:brick
top=foundry:soot
Object=oven

[solid oven4]
shape=block
position=-160 0 -140
size=30 18 18
yaw=90
material=foundry:brick
top=foundry:soot
Object=oven

[solid slabs3]
shape=block
position=-160 0 138
size=24 8 12
yaw=90
Object=slabs

[solid slabs4]
shape=block
position=160 0 -138
size=24 8 12
yaw=90
Object=slabs

[solid pipes3]
shape=block
position=-110 0 206
size=40 10 8
Object=pipes

[solid pipes4]
shape=block
position=110 0 -206
size=40 10 8
Object=pipes

[solid pot5]
shape=cylinder
position=118 0 205
radius=8
height=13
Object=pot

[solid pot6]
shape=cylinder
position=-118 0 -205
radius=8
height=13
Object=pot

[solid silo3]
shape=cylinder
position=285 0 170
radius=11
height=34
material=foundry:rust
top=foundry:soot
Object=silo

[solid slabs5]
shape=block
position=232 0 -158
size=24 8 12
Object=slabs

[solid coils5]
shape=block
position=-232 0 146
size=24 12 10
Object=coils

[solid silo4]
shape=cylinder
position=-288 0 -160
radius=11
height=34
material=foundry:rust
top=foundry:soot
Object=silo

[solid oven5]
shape=block
position=150 0 -290
size=30 18 18
material=foundry:brick
top=foundry:soot
Object=oven

[solid coils6]
shape=block
position=-145 0 292
size=24 12 10
Object=coils

[solid slabs6]
shape=block
position=0 0 -292
size=24 8 12
Object=slabs

[solid pot7]
shape=cylinder
position=-222 0 -135
radius=8
height=13
Object=pot

[solid pipes5]
shape=block
position=-140 0 -296
size=40 10 8
Object=pipes

[solid pot8]
shape=cylinder
position=290 0 290
radius=8
height=13
Object=pot

[solid pot9]
shape=cylinder
position=290 0 -165
radius=8
height=13
Object=pot
