// The solids of `cavern`. Positions are the centre of each base, and north is -Z.

// The island, and the ring of crystals that stands round it in the lake.

[solid island]
shape=cone
position=0 0 0
radius=44
topRadius=28
height=4
material=cavern:flowstone
top=cavern:slab
Object=island

[solid shard1]
shape=cone
position=30 0 72
radius=8
topRadius=3
height=20
Object=stump

[solid shard2]
shape=cone
position=72 0 30
radius=7
topRadius=4.5
height=25
Object=roseshard

[solid shard3]
shape=cone
position=72 0 -30
radius=8
topRadius=3
height=20
Object=stump

[solid shard4]
shape=cone
position=30 0 -72
radius=7
topRadius=4.5
height=25
Object=tealshard

[solid shard5]
shape=cone
position=-30 0 -72
radius=8
topRadius=3
height=20
Object=stump

[solid shard6]
shape=cone
position=-72 0 -30
radius=7
topRadius=4.5
height=25
Object=roseshard

[solid shard7]
shape=cone
position=-72 0 30
radius=8
topRadius=3
height=20
Object=stump

[solid shard8]
shape=cone
position=-30 0 72
radius=7
topRadius=4.5
height=25
Object=tealshard

// North: the Rose, the greatest of the crystals.

[solid rosebed]
shape=cone
position=0 0 -238
radius=37
topRadius=33
height=14
material=cavern:rock
top=cavern:rosecrust
Object=greatbed

[solid rose]
shape=cone
position=0 14 -238
radius=15
topRadius=12
height=96
Object=roseshaft96

[solid rosepoint]
shape=cone
position=0 110 -238
radius=12
height=24
Object=rosepoint24

[solid rose1]
shape=cone
position=21 14 -231
radius=9
topRadius=7.2
height=52
Object=roseshaft52

[solid rose1point]
shape=cone
position=21 66 -231
radius=7.2
height=13
Object=rosepoint13

[solid rose2]
shape=cone
position=-20 14 -228
radius=9
topRadius=7.2
height=44
Object=roseshaft44

[solid rose2point]
shape=cone
position=-20 58 -228
radius=7.2
height=11
Object=rosepoint11

[solid rose3]
shape=cone
position=-7 14 -259
radius=9
topRadius=7.2
height=64
Object=roseshaft64

[solid rose3point]
shape=cone
position=-7 78 -259
radius=7.2
height=16
Object=rosepoint16

[solid rose4]
shape=cone
position=3 14 -214
radius=6
topRadius=4
height=23
Object=rose23

// North-west: flowstone terraces, which can be walked up, under a teal spire.

[solid terraces]
shape=cone
position=-212 0 -212
radius=78
topRadius=30
height=12
Object=terraces

[solid spire]
shape=cone
position=-212 12 -212
radius=12
topRadius=9.6
height=72
Object=tealshaft72

[solid spirepoint]
shape=cone
position=-212 84 -212
radius=9.6
height=18
Object=tealpoint18

// West: a grove of toadstools, whose caps a mech walks under.

[solid stalk1]
shape=cone
position=-240 0 -5
radius=9
topRadius=6
height=56
Object=greatstalk

[solid cap1]
shape=cone
position=-240 56 -5
radius=40
topRadius=14
height=18
Object=greatcap

[solid stalk2]
shape=cone
position=-198 0 48
radius=4.5
topRadius=3
height=28
Object=amberstalk

[solid cap2]
shape=cone
position=-198 28 48
radius=20
topRadius=7
height=9
Object=ambercap

[solid stalk3]
shape=cone
position=-195 0 -52
radius=6.75
topRadius=4.5
height=42
Object=tallstalk

[solid cap3]
shape=cone
position=-195 42 -52
radius=30
topRadius=10.5
height=13.5
Object=tallcap

[solid stalk4]
shape=cone
position=-282 0 42
radius=4.5
topRadius=3
height=28
Object=bluestalk

[solid cap4]
shape=cone
position=-282 28 42
radius=20
topRadius=7
height=9
Object=bluecap

[solid stalk5]
shape=cone
position=-284 0 -52
radius=4.5
topRadius=3
height=28
Object=amberstalk

[solid cap5]
shape=cone
position=-284 28 -52
radius=20
topRadius=7
height=9
Object=ambercap

// South: more terraces, under a toadstool of their own.

[solid southterraces]
shape=cone
position=0 0 246
radius=78
topRadius=30
height=12
Object=terraces

[solid stalk6]
shape=cone
position=0 12 246
radius=6.75
topRadius=4.5
height=42
Object=tallstalk

[solid cap6]
shape=cone
position=0 54 246
radius=30
topRadius=10.5
height=13.5
Object=tallcap

// East: a gallery along the wall, with a ramp at each end, behind a teal cluster.

[solid gallery]
shape=block
position=292 0 0
size=56 10 100
material=cavern:rock
top=cavern:slab
Object=gallery

[solid gallerysouth]
shape=ramp
position=292 0 68
size=56 10 36
material=cavern:rock
top=cavern:shelf

[solid gallerynorth]
shape=ramp
position=292 0 -68
size=56 10 36
yaw=180
material=cavern:rock
top=cavern:shelf

[solid eastbed]
shape=cone
position=210 0 0
radius=22
topRadius=19
height=13
material=cavern:rock
top=cavern:tealcrust
Object=tealbed

[solid east]
shape=cone
position=210 13 0
radius=10
topRadius=8
height=52
Object=tealshaft52

[solid eastpoint]
shape=cone
position=210 65 0
radius=8
height=13
Object=tealpoint13

[solid east1]
shape=cone
position=222 13 5
radius=6
topRadius=4
height=33
Object=teal33

[solid east2]
shape=cone
position=199 13 7
radius=6
topRadius=4
height=23
Object=teal23

[solid east3]
shape=cone
position=207 13 -12
radius=6
topRadius=4.8
height=36
Object=tealshaft36

[solid east3point]
shape=cone
position=207 49 -12
radius=4.8
height=9
Object=tealpoint9

// The great columns. They are solid as far up as a fight goes.

[solid column1]
shape=cone
position=160 0 -165
radius=24
topRadius=11
height=100
Object=column

[solid column2]
shape=cone
position=-160 0 160
radius=24
topRadius=11
height=100
Object=column

[solid column3]
shape=cone
position=250 0 245
radius=24
topRadius=11
height=100
Object=column

// The far corners.

[solid cornerbed]
shape=cone
position=-248 0 248
radius=22
topRadius=19
height=13
material=cavern:rock
top=cavern:rosecrust
Object=rosebed

[solid corner]
shape=cone
position=-248 13 248
radius=10
topRadius=8
height=52
Object=roseshaft52

[solid cornerpoint]
shape=cone
position=-248 65 248
radius=8
height=13
Object=rosepoint13

[solid corner1]
shape=cone
position=-236 13 253
radius=6
topRadius=4
height=33
Object=rose33

[solid corner2]
shape=cone
position=-259 13 255
radius=6
topRadius=4
height=23
Object=rose23

[solid corner3]
shape=cone
position=-251 13 236
radius=6
topRadius=4.8
height=36
Object=roseshaft36

[solid corner3point]
shape=cone
position=-251 49 236
radius=4.8
height=9
Object=rosepoint9

[solid stalk7]
shape=cone
position=245 0 -245
radius=6.75
topRadius=4.5
height=42
Object=tallstalk

[solid cap7]
shape=cone
position=245 42 -245
radius=30
topRadius=10.5
height=13.5
Object=tallcap

[solid stalk8]
shape=cone
position=195 0 -275
radius=4.5
topRadius=3
height=28
Object=bluestalk

[solid cap8]
shape=cone
position=195 28 -275
radius=20
topRadius=7
height=9
Object=bluecap

// Stalagmites, boulders and lone crystals, for cover.

[solid crystal1]
shape=cone
position=128 0 52
radius=7
topRadius=4.5
height=25
Object=roseshard

[solid crystal2]
shape=cone
position=52 0 128
radius=7
topRadius=4.5
height=25
Object=tealshard

[solid crystal3]
shape=cone
position=-128 0 -52
radius=7
topRadius=4.5
height=25
Object=roseshard

[solid crystal4]
shape=cone
position=-52 0 -128
radius=7
topRadius=4.5
height=25
Object=tealshard

[solid crystal5]
shape=cone
position=-140 0 58
radius=7
topRadius=4.5
height=25
Object=tealshard

[solid crystal6]
shape=cone
position=58 0 -140
radius=7
topRadius=4.5
height=25
Object=roseshard

[solid stalagmite1]
shape=cone
position=-30 0 125
radius=11
topRadius=2
height=44
Object=stalagmite

[solid stump1]
shape=cone
position=270 0 -185
radius=8
topRadius=3
height=20
Object=stump

[solid boulder1]
shape=cone
position=-185 0 275
radius=12
topRadius=8
height=8
material=cavern:rock
top=cavern:moss

[solid stump2]
shape=cone
position=145 0 215
radius=8
topRadius=3
height=20
Object=stump

[solid stalagmite2]
shape=cone
position=-85 0 -280
radius=11
topRadius=2
height=44
Object=stalagmite

[solid crystal7]
shape=cone
position=-215 0 115
radius=7
topRadius=4.5
height=25
Object=roseshard

[solid stalagmite3]
shape=cone
position=120 0 -70
radius=11
topRadius=2
height=44
Object=stalagmite

[solid stump3]
shape=cone
position=105 0 170
radius=8
topRadius=3
height=20
Object=stump

[solid boulder2]
shape=cone
position=-110 0 -140
radius=12
topRadius=8
height=8
material=cavern:rock
top=cavern:moss

[solid stump4]
shape=cone
position=220 0 -205
radius=8
topRadius=3
height=20
Object=stump

[solid stalagmite4]
shape=cone
position=140 0 -270
radius=11
topRadius=2
height=44
Object=stalagmite

[solid crystal8]
shape=cone
position=110 0 -210
radius=7
topRadius=4.5
height=25
Object=tealshard

[solid stalagmite5]
shape=cone
position=200 0 -110
radius=11
topRadius=2
height=44
Object=stalagmite

[solid stump5]
shape=cone
position=265 0 175
radius=8
topRadius=3
height=20
Object=stump

[solid boulder3]
shape=cone
position=185 0 140
radius=12
topRadius=8
height=8
material=cavern:rock
top=cavern:moss

[solid stump6]
shape=cone
position=-135 0 260
radius=8
topRadius=3
height=20
Object=stump

[solid stalagmite6]
shape=cone
position=-95 0 140
radius=11
topRadius=2
height=44
Object=stalagmite

[solid crystal9]
shape=cone
position=-215 0 200
radius=7
topRadius=4.5
height=25
Object=roseshard

[solid stalagmite7]
shape=cone
position=-260 0 175
radius=11
topRadius=2
height=44
Object=stalagmite

[solid stump7]
shape=cone
position=-175 0 90
radius=8
topRadius=3
height=20
Object=stump

[solid boulder4]
shape=cone
position=190 0 270
radius=12
topRadius=8
height=8
material=cavern:rock
top=cavern:moss

[solid stump8]
shape=cone
position=90 0 -275
radius=8
topRadius=3
height=20
Object=stump

[solid stalagmite8]
shape=cone
position=-150 0 -105
radius=11
topRadius=2
height=44
Object=stalagmite

[solid crystal10]
shape=cone
position=280 0 125
radius=7
topRadius=4.5
height=25
Object=tealshard

[solid stalagmite9]
shape=cone
position=-280 0 -100
radius=11
topRadius=2
height=44
Object=stalagmite

[solid stump9]
shape=cone
position=55 0 -185
radius=8
topRadius=3
height=20
Object=stump

[solid boulder5]
shape=cone
position=140 0 110
radius=12
topRadius=8
height=8
material=cavern:rock
top=cavern:moss

[solid stump10]
shape=cone
position=-190 0 0
radius=8
topRadius=3
height=20
Object=stump

[solid stalagmite10]
shape=cone
position=240 0 -145
radius=11
topRadius=2
height=44
Object=stalagmite

[solid crystal11]
shape=cone
position=210 0 185
radius=7
topRadius=4.5
height=25
Object=roseshard

[solid stalagmite11]
shape=cone
position=-55 0 -175
radius=11
topRadius=2
height=44
Object=stalagmite

[solid stump11]
shape=cone
position=140 0 280
radius=8
topRadius=3
height=20
Object=stump

[solid boulder6]
shape=cone
position=175 0 -230
radius=12
topRadius=8
height=8
material=cavern:rock
top=cavern:moss

[solid stump12]
shape=cone
position=-110 0 195
radius=8
topRadius=3
height=20
Object=stump
