// The solids of `grass`. Positions are the centre of each base, and north is -Z.

// The ring of standing stones, with a lane through it from each inner drop zone.

[solid stone0]
shape=block
position=28.7 0 69.3
size=18 22 8
yaw=22.5
material=grass:stone
Object=runes

[solid stone1]
shape=block
position=69.3 0 28.7
size=18 26 8
yaw=67.5
material=grass:stone
Object=runes

[solid stone2]
shape=block
position=69.3 0 -28.7
size=18 20 8
yaw=112.5
material=grass:stone
Object=runes

[solid stone3]
shape=block
position=28.7 0 -69.3
size=18 24 8
yaw=157.5
material=grass:stone
Object=runes

[solid stone4]
shape=block
position=-28.7 0 -69.3
size=18 22 8
yaw=202.5
material=grass:stone
Object=runes

[solid stone5]
shape=block
position=-69.3 0 -28.7
size=18 26 8
yaw=247.5
material=grass:stone
Object=runes

[solid stone6]
shape=block
position=-69.3 0 28.7
size=18 20 8
yaw=292.5
material=grass:stone
Object=runes

[solid stone7]
shape=block
position=-28.7 0 69.3
size=18 24 8
yaw=337.5
material=grass:stone
Object=runes

// A gate over the road at each point of the compass.

[solid southposta]
shape=block
position=21 0 215
size=10 32 10
material=grass:stone
Object=gatepost

[solid southpostb]
shape=block
position=-21 0 215
size=10 32 10
material=grass:stone
Object=gatepost

[solid southlintel]
shape=block
position=0 32 215
size=62 8 12
material=grass:lintel
top=grass:hill
Object=keystone

[solid eastposta]
shape=block
position=215 0 -21
size=10 32 10
yaw=90
material=grass:stone
Object=gatepost

[solid eastpostb]
shape=block
position=215 0 21
size=10 32 10
yaw=90
material=grass:stone
Object=gatepost

[solid eastlintel]
shape=block
position=215 32 0
size=62 8 12
yaw=90
material=grass:lintel
top=grass:hill
Object=keystone

[solid northposta]
shape=block
position=-21 0 -215
size=10 32 10
yaw=180
material=grass:stone
Object=gatepost

[solid northpostb]
shape=block
position=21 0 -215
size=10 32 10
yaw=180
material=grass:stone
Object=gatepost

[solid northlintel]
shape=block
position=0 32 -215
size=62 8 12
yaw=180
material=grass:lintel
top=grass:hill
Object=keystone

[solid westposta]
shape=block
position=-215 0 21
size=10 32 10
yaw=270
material=grass:stone
Object=gatepost

[solid westpostb]
shape=block
position=-215 0 -21
size=10 32 10
yaw=270
material=grass:stone
Object=gatepost

[solid westlintel]
shape=block
position=-215 32 0
size=62 8 12
yaw=270
material=grass:lintel
top=grass:hill
Object=keystone

// Fallen stones and boulders, for cover between the ring and the drop zones.

[solid fallen0]
shape=block
position=112.3 0 47.7
size=26 6.5 10
yaw=20
material=grass:stone
top=grass:hill

[solid fallen1]
shape=ramp
position=-114.1 0 -48.5
size=14 7 26
yaw=200
material=grass:stone
top=grass:lintel

[solid fallen2]
shape=wedge
position=46.5 0 -115
size=20 14 16
yaw=40
material=grass:stone

[solid fallen3]
shape=wedge
position=-46.5 0 115
size=20 15 16
yaw=215
material=grass:stone

[solid boulder0]
shape=cone
position=71.2 0 176.2
radius=10
topRadius=5.5
height=15
material=grass:stone
top=grass:hill

[solid boulder1]
shape=cone
position=180.8 0 -73
radius=9
topRadius=5
height=13
material=grass:stone
top=grass:hill

[solid boulder2]
shape=cone
position=-73.5 0 -173.1
radius=11
topRadius=6.1
height=17
material=grass:stone
top=grass:hill

[solid boulder3]
shape=cone
position=-181.7 0 73.4
radius=9
topRadius=5
height=14
material=grass:stone
top=grass:hill

[solid boulder4]
shape=cone
position=45.9 0 326.8
radius=10
topRadius=5.5
height=13
material=grass:stone
top=grass:hill

[solid boulder5]
shape=cone
position=346.6 0 -48.7
radius=12
topRadius=6.6
height=16
material=grass:stone
top=grass:hill

[solid boulder6]
shape=cone
position=-48 0 -341.6
radius=11
topRadius=6.1
height=14
material=grass:stone
top=grass:hill

[solid boulder7]
shape=cone
position=-126.8 0 271.9
radius=9
topRadius=5
height=12
material=grass:stone
top=grass:hill

// North-east: the barrow, which can be walked up, and its obelisk.

[solid barrow]
shape=cone
position=235 0 -235
radius=100
topRadius=38
height=20
material=grass:hill

[solid obelisk]
shape=cone
position=235 20 -235
radius=7
topRadius=2.5
height=48
material=grass:lintel
Object=obelisk

[solid crystal]
shape=cone
position=235 72 -235
radius=2.5
height=9
Object=crystal

[solid warder0]
shape=block
position=241.7 20 -209.9
size=9 13 5
yaw=15
material=grass:stone

[solid warder1]
shape=block
position=253.4 20 -253.4
size=9 13 5
yaw=135
material=grass:stone

[solid warder2]
shape=block
position=209.9 20 -241.7
size=9 13 5
yaw=255
material=grass:stone

// South-east: the relay station.

[solid tower]
shape=cylinder
position=205 0 205
radius=9
height=72
material=grass:concrete
Object=tower

[solid lantern]
shape=cylinder
position=205 72 205
radius=13
height=7
material=grass:steel
Object=lantern

[solid lanternroof]
shape=cone
position=205 79 205
radius=14.5
topRadius=1
height=7
material=grass:red

[solid hangar]
shape=block
position=290 0 215
size=34 16 44
yaw=90
material=grass:concrete
top=grass:slate
Object=hangar

[solid tank0]
shape=cylinder
position=215 0 290
radius=12
height=17
material=grass:concrete
Object=tank

[solid tanklid0]
shape=cone
position=215 17 290
radius=12
topRadius=2
height=3.5
material=grass:concrete

[solid tank1]
shape=cylinder
position=255 0 300
radius=12
height=17
material=grass:concrete
Object=tank

[solid tanklid1]
shape=cone
position=255 17 300
radius=12
topRadius=2
height=3.5
material=grass:concrete

[solid crate0]
shape=block
position=250 0 250
size=8 8 18
yaw=20
material=grass:red
Object=crate

[solid crate1]
shape=block
position=305 0 270
size=8 8 18
yaw=70
material=grass:teal
Object=crate

[solid crate2]
shape=block
position=305 8 270
size=8 8 18
yaw=82
material=grass:yellow
Object=crate

[solid crate3]
shape=block
position=180 0 250
size=8 8 18
yaw=-15
material=grass:teal
Object=crate

[solid crate4]
shape=block
position=255 0 165
size=8 8 18
yaw=60
material=grass:yellow
Object=crate

// South-west: a mesa with a ramp on two sides, and a bunker.

[solid mesa]
shape=block
position=-235 0 215
size=90 14 80
material=grass:crag
top=grass:hill

[solid mesaeast]
shape=ramp
position=-165.5 0 225
size=26 14 49
yaw=90
material=grass:crag
top=grass:track

[solid mesanorth]
shape=ramp
position=-245 0 150.5
size=26 14 49
yaw=180
material=grass:crag
top=grass:track

[solid bunker]
shape=block
position=-255 14 235
size=20 12 16
material=grass:concrete
Object=bunker

[solid mesaspur]
shape=wedge
position=-300 0 235
size=40 24 40
yaw=180
material=grass:crag
top=grass:hill

// North-west: the needles, and a natural arch.

[solid needle0]
shape=cone
position=-205 0 -215
radius=20
topRadius=9
height=62
material=grass:crag
top=grass:hill

[solid needle1]
shape=cone
position=-262 0 -170
radius=16
topRadius=9
height=44
material=grass:crag
top=grass:hill

[solid needle2]
shape=cone
position=-160 0 -272
radius=17
topRadius=8
height=48
material=grass:crag
top=grass:hill

[solid needle3]
shape=cone
position=-290 0 -285
radius=27
topRadius=13
height=88
material=grass:crag
top=grass:hill

[solid needle4]
shape=cone
position=-235 0 -330
radius=14
topRadius=6
height=38
material=grass:crag
top=grass:hill

[solid needle5]
shape=cone
position=-345 0 -215
radius=15
topRadius=8
height=34
material=grass:crag
top=grass:hill

[solid needlecap]
shape=cylinder
position=-205 62 -215
radius=13
height=6
material=grass:crag
top=grass:hill

[solid archpiera]
shape=cone
position=-120 0 -205
radius=12
topRadius=8
height=27
material=grass:crag

[solid archpierb]
shape=cone
position=-78 0 -245
radius=12
topRadius=8
height=27
material=grass:crag

[solid arch]
shape=block
position=-99 27 -225
size=76 8 16
yaw=43.6
material=grass:crag
top=grass:hill

[solid scarp]
shape=wedge
position=-250 0 -85
size=50 20 34
yaw=25
material=grass:crag
top=grass:hill

// Low knolls, which hide a mech to the waist.

[solid knoll0]
shape=cone
position=105 0 275
radius=52
topRadius=16
height=9
material=grass:hill

[solid knoll1]
shape=cone
position=290 0 -70
radius=48
topRadius=14
height=8
material=grass:hill

[solid knoll2]
shape=cone
position=-305 0 75
radius=50
topRadius=14
height=9
material=grass:hill

// Groves, with room for a mech between any two trees.

[solid tree0]
shape=cone
position=65 0 -235
radius=6
height=24
Object=pine

[solid tree1]
shape=cone
position=52 0 -212
radius=6
height=24
Object=larch

[solid tree2]
shape=cone
position=117 0 -182
radius=6
height=24
Object=pine

[solid tree3]
shape=cone
position=105 0 -226
radius=6
height=24
Object=pine

[solid tree4]
shape=cone
position=63 0 -173
radius=6
height=24
Object=pine

[solid tree5]
shape=cone
position=243 0 111
radius=6
height=24
Object=larch

[solid tree6]
shape=cone
position=240 0 59
radius=6
height=24
Object=pine

[solid tree7]
shape=cone
position=199 0 96
radius=6
height=24
Object=pine

[solid tree8]
shape=cone
position=213 0 51
radius=6
height=24
Object=pine

[solid tree9]
shape=cone
position=223 0 79
radius=6
height=24
Object=larch

[solid tree10]
shape=cone
position=187 0 69
radius=6
height=24
Object=pine

[solid tree11]
shape=cone
position=-59 0 177
radius=6
height=24
Object=pine

[solid tree12]
shape=cone
position=-103 0 218
radius=6
height=24
Object=pine

[solid tree13]
shape=cone
position=-92 0 190
radius=6
height=24
Object=larch

[solid tree14]
shape=cone
position=-122 0 192
radius=6
height=24
Object=pine

[solid tree15]
shape=cone
position=-63 0 225
radius=6
height=24
Object=pine

[solid tree16]
shape=cone
position=-52 0 253
radius=6
height=24
Object=pine

[solid tree17]
shape=cone
position=-189 0 116
radius=6
height=24
Object=larch

[solid tree18]
shape=cone
position=-219 0 64
radius=6
height=24
Object=pine

[solid tree19]
shape=cone
position=-236 0 84
radius=6
height=24
Object=pine

[solid tree20]
shape=cone
position=-207 0 87
radius=6
height=24
Object=pine

[solid tree21]
shape=cone
position=182 0 -117
radius=6
height=24
Object=larch

[solid tree22]
shape=cone
position=155 0 -93
radius=6
height=24
Object=pine

[solid tree23]
shape=cone
position=-83 0 307
radius=6
height=24
Object=pine

[solid tree24]
shape=cone
position=-76 0 337
radius=6
height=24
Object=pine

[solid tree25]
shape=cone
position=-82 0 380
radius=6
height=24
Object=larch

[solid tree26]
shape=cone
position=-29 0 352
radius=6
height=24
Object=pine

[solid tree27]
shape=cone
position=-56 0 315
radius=6
height=24
Object=pine

[solid tree28]
shape=cone
position=320 0 133
radius=6
height=24
Object=pine

[solid tree29]
shape=cone
position=380 0 122
radius=6
height=24
Object=larch

[solid tree30]
shape=cone
position=341 0 88
radius=6
height=24
Object=pine

[solid tree31]
shape=cone
position=351 0 118
radius=6
height=24
Object=pine

[solid tree32]
shape=cone
position=370 0 94
radius=6
height=24
Object=pine

[solid tree33]
shape=cone
position=109 0 -362
radius=6
height=24
Object=larch

[solid tree34]
shape=cone
position=52 0 -354
radius=6
height=24
Object=pine

[solid tree35]
shape=cone
position=89 0 -385
radius=6
height=24
Object=pine

[solid tree36]
shape=cone
position=54 0 -399
radius=6
height=24
Object=pine

[solid tree37]
shape=cone
position=37 0 -380
radius=6
height=24
Object=larch

[solid tree38]
shape=cone
position=-331 0 -55
radius=6
height=24
Object=pine

[solid tree39]
shape=cone
position=-394 0 -66
radius=6
height=24
Object=pine

[solid tree40]
shape=cone
position=-322 0 -95
radius=6
height=24
Object=pine

[solid tree41]
shape=cone
position=-379 0 -113
radius=6
height=24
Object=larch

[solid tree42]
shape=cone
position=-345 0 -129
radius=6
height=24
Object=pine

[solid tree43]
shape=cone
position=-355 0 329
radius=6
height=24
Object=pine

[solid tree44]
shape=cone
position=-375 0 358
radius=6
height=24
Object=pine

[solid tree45]
shape=cone
position=-352 0 390
radius=6
height=24
Object=larch

[solid tree46]
shape=cone
position=-305 0 296
radius=6
height=24
Object=pine

[solid tree47]
shape=cone
position=-310 0 361
radius=6
height=24
Object=pine

[solid tree48]
shape=cone
position=375 0 -382
radius=6
height=24
Object=pine

[solid tree49]
shape=cone
position=387 0 -351
radius=6
height=24
Object=larch

[solid tree50]
shape=cone
position=334 0 -369
radius=6
height=24
Object=pine

[solid tree51]
shape=cone
position=362 0 -338
radius=6
height=24
Object=pine

[solid tree52]
shape=cone
position=336 0 312
radius=6
height=24
Object=pine

[solid tree53]
shape=cone
position=397 0 376
radius=6
height=24
Object=larch

[solid tree54]
shape=cone
position=385 0 348
radius=6
height=24
Object=pine

[solid tree55]
shape=cone
position=364 0 373
radius=6
height=24
Object=pine
