// The solids of `mesa`. Positions are the centre of each base, and north is -Z.

// The fossil: six pairs of ribs to walk between, a spine overhead, and the skull to the east.

[solid rib1]
shape=block
position=-80 0 23.2
size=5 21 4
Object=smallrib

[solid ribbend1]
shape=block
position=-80 20.2 21
size=5 8 6
Object=smallbend

[solid ribtop1]
shape=block
position=-80 26.6 16.1
size=5 6 7
Object=smalltop

[solid rib2]
shape=block
position=-80 0 -23.2
size=5 21 4
yaw=-180
Object=smallrib

[solid ribbend2]
shape=block
position=-80 20.2 -21
size=5 8 6
yaw=-180
Object=smallbend

[solid ribtop2]
shape=block
position=-80 26.6 -16.1
size=5 6 7
yaw=-180
Object=smalltop

[solid vertebra1]
shape=block
position=-80 31.5 0
size=5 4 25.5
Object=smallvertebra

[solid rib3]
shape=block
position=-48 0 27.9
size=5 25.2 5
Object=middlerib

[solid ribbend3]
shape=block
position=-48 24.3 25.2
size=5 9 7
Object=middlebend

[solid ribtop3]
shape=block
position=-48 31.9 19.4
size=5 7 8
Object=middletop

[solid rib4]
shape=block
position=-48 0 -27.9
size=5 25.2 5
yaw=-180
Object=middlerib

[solid ribbend4]
shape=block
position=-48 24.3 -25.2
size=5 9 7
yaw=-180
Object=middlebend

[solid ribtop4]
shape=block
position=-48 31.9 -19.4
size=5 7 8
yaw=-180
Object=middletop

[solid vertebra2]
shape=block
position=-48 37.8 0
size=5 5 30.6
Object=middlevertebra

[solid rib5]
shape=block
position=-16 0 31
size=5 28 6
Object=rib

[solid ribbend5]
shape=block
position=-16 27 28
size=5 10 8
Object=bend

[solid ribtop5]
shape=block
position=-16 35.5 21.5
size=5 8 9
Object=top

[solid rib6]
shape=block
position=-16 0 -31
size=5 28 6
yaw=-180
Object=rib

[solid ribbend6]
shape=block
position=-16 27 -28
size=5 10 8
yaw=-180
Object=bend

[solid ribtop6]
shape=block
position=-16 35.5 -21.5
size=5 8 9
yaw=-180
Object=top

[solid vertebra3]
shape=block
position=-16 42 0
size=5 6 34
Object=vertebra

[solid rib7]
shape=block
position=16 0 31
size=5 28 6
Object=rib

[solid ribbend7]
shape=block
position=16 27 28
size=5 10 8
Object=bend

[solid ribtop7]
shape=block
position=16 35.5 21.5
size=5 8 9
Object=top

[solid rib8]
shape=block
position=16 0 -31
size=5 28 6
yaw=-180
Object=rib

[solid ribbend8]
shape=block
position=16 27 -28
size=5 10 8
yaw=-180
Object=bend

[solid ribtop8]
shape=block
position=16 35.5 -21.5
size=5 8 9
yaw=-180
Object=top

[solid vertebra4]
shape=block
position=16 42 0
size=5 6 34
Object=vertebra

[solid rib9]
shape=block
position=48 0 31
size=5 28 6
Object=rib

[solid ribbend9]
shape=block
position=48 27 28
size=5 10 8
Object=bend

[solid ribtop9]
shape=block
position=48 35.5 21.5
size=5 8 9
Object=top

[solid rib10]
shape=block
position=48 0 -31
size=5 28 6
yaw=-180
Object=rib

[solid ribbend10]
shape=block
position=48 27 -28
size=5 10 8
yaw=-180
Object=bend

[solid ribtop10]
shape=block
position=48 35.5 -21.5
size=5 8 9
yaw=-180
Object=top

[solid vertebra5]
shape=block
position=48 42 0
size=5 6 34
Object=vertebra

[solid rib11]
shape=block
position=80 0 27.9
size=5 25.2 5
Object=middlerib

[solid ribbend11]
shape=block
position=80 24.3 25.2
size=5 9 7
Object=middlebend

[solid ribtop11]
shape=block
position=80 31.9 19.4
size=5 7 8
Object=middletop

[solid rib12]
shape=block
position=80 0 -27.9
size=5 25.2 5
yaw=-180
Object=middlerib

[solid ribbend12]
shape=block
position=80 24.3 -25.2
size=5 9 7
yaw=-180
Object=middlebend

[solid ribtop12]
shape=block
position=80 31.9 -19.4
size=5 7 8
yaw=-180
Object=middletop

[solid vertebra6]
shape=block
position=80 37.8 0
size=5 5 30.6
Object=middlevertebra

// The spine is broken over the hill, since a site lies on the highest solid there.

[solid back]
shape=block
position=-27 44 0
size=48 9 8
Object=back

[solid withers]
shape=block
position=43 44 0
size=80 9 8
Object=withers

[solid loin1]
shape=block
position=-55 41 0
size=13 9 7
Object=loin

[solid loin2]
shape=block
position=-69 36 0
size=13 9 7
Object=loin

[solid loin3]
shape=block
position=-83 30 0
size=13 9 7
Object=loin

[solid neck1]
shape=block
position=86 41 0
size=12 9 7
Object=neck

[solid neck2]
shape=block
position=98 34 0
size=12 9 7
Object=neck

[solid neck3]
shape=block
position=109 27 0
size=12 9 7
Object=neck

[solid skull]
shape=block
position=128.5 0 0
size=29 29 29
Object=skull

[solid snout]
shape=block
position=161.5 0 0
size=37 17 18
Object=snout

[solid tailbone1]
shape=cone
position=-122 0 4
radius=7
topRadius=3.5
height=15
Object=tailbone14x15

[solid tailbone2]
shape=cone
position=-156 0 -18
radius=6
topRadius=3
height=12
Object=tailbone12x12

// North: the wreck of a starship, nose down against a crag, with one wing to climb.

[solid hull]
shape=ramp
position=85 0 -250
size=36 69 120
yaw=-72
Object=hull

[solid engines]
shape=block
position=146.8 46 -270.1
size=34 22 12
yaw=-72
Object=engines

[solid fin]
shape=ramp
position=124.9 48 -263
size=3 48 36
yaw=-72
Object=fin

[solid wing]
shape=ramp
position=119.9 0 -223.5
size=36 18 70
yaw=-72
Object=wing

[solid lostwing]
shape=ramp
position=-45 0 -215
size=5 26 30
yaw=60
Object=lostwing

[solid lostengine]
shape=cone
position=85 0 -130
radius=9
topRadius=6
height=17
Object=lostengine

// The buttes. The tallest, in the north-west, has a thumb.

[solid mitten]
shape=cone
position=-165 0 -275
radius=68
topRadius=44
height=32
Object=talus136x32

[solid mittentower1]
shape=cone
position=-175 32 -271
radius=31
topRadius=27.3
height=84
Object=tower62x84

[solid mittentower2]
shape=cone
position=-151 32 -291
radius=21
topRadius=18.5
height=70
Object=tower42x70

[solid mittentower3]
shape=cone
position=-133 32 -265
radius=8
topRadius=7
height=76
Object=tower16x76

[solid sentinel]
shape=cone
position=-305 0 -165
radius=44
topRadius=29
height=24
Object=talus88x24

[solid sentineltower1]
shape=cone
position=-305 24 -165
radius=22
topRadius=19.4
height=54
Object=tower44x54

[solid sentineltower2]
shape=cone
position=-291 24 -151
radius=8
topRadius=7
height=36
Object=tower16x36

[solid castle]
shape=cone
position=285 0 -280
radius=60
topRadius=39
height=26
Object=talus120x26

[solid castletower1]
shape=cone
position=277 26 -280
radius=28
topRadius=24.6
height=50
Object=tower56x50

[solid castletower2]
shape=cone
position=305 26 -268
radius=14
topRadius=12.3
height=66
Object=tower28x66

[solid chimney]
shape=cone
position=-290 0 295
radius=52
topRadius=34
height=24
Object=talus104x24

[solid chimneytower1]
shape=cone
position=-290 24 295
radius=22
topRadius=19.4
height=44
Object=tower44x44

[solid chimneytower2]
shape=cone
position=-308 24 311
radius=9
topRadius=7.9
height=72
Object=tower18x72

// West: the natural arch.

[solid archpier1]
shape=block
position=-161.9 0 -131.2
size=23 30 19
yaw=48
Object=archpier

[solid archhaunch1]
shape=block
position=-164.6 30 -128.2
size=24 12 18
yaw=48
Object=archhaunch

[solid archshoulder1]
shape=block
position=-170.6 42 -121.6
size=28 10 17
yaw=48
Object=archshoulder

[solid archpier2]
shape=block
position=-218.1 0 -68.8
size=23 30 19
yaw=-132
Object=archpier

[solid archhaunch2]
shape=block
position=-215.4 30 -71.8
size=24 12 18
yaw=-132
Object=archhaunch

[solid archshoulder2]
shape=block
position=-209.4 42 -78.4
size=28 10 17
yaw=-132
Object=archshoulder

[solid archcrown]
shape=block
position=-190 51 -100
size=62 10 17
yaw=48
Object=archcrown

// South-west: a mesa with two ramps, and the radio dish on top.

[solid dishmesa]
shape=cylinder
position=-240 0 95
radius=52
height=16
Object=table104x16

[solid dishmesalanding1]
shape=block
position=-240 0 144
size=28 16 8
Object=ledge28x16x8

[solid dishmesaramp1]
shape=ramp
position=-240 0 173
size=28 16 50
Object=incline28x16x50

[solid dishmesalanding2]
shape=block
position=-191.2 0 90.7
size=28 16 8
yaw=95
Object=ledge28x16x8

[solid dishmesaramp2]
shape=ramp
position=-162.3 0 88.2
size=28 16 50
yaw=95
Object=incline28x16x50

[solid pedestal]
shape=cone
position=-250 16 90
radius=10
topRadius=4
height=46
Object=pedestal

[solid dishrim1]
shape=block
position=-239.9 39 93.7
size=33 8.5 3.6
yaw=70
Object=dishtruss

[solid dishrim2]
shape=block
position=-242.1 47.5 92.9
size=43 8.5 3.6
yaw=70
Object=dishtruss

[solid dish]
shape=block
position=-244.4 56 92.1
size=46 8.5 3.6
yaw=70
Object=dish

[solid dishrim3]
shape=block
position=-245.9 64.5 91.5
size=43 8.5 3.6
yaw=70
Object=dishtruss

[solid dishrim4]
shape=block
position=-247.4 73 91
size=31.5 8.5 3.6
yaw=70
Object=dishtruss

// East: a mesa with two ramps, which overlooks the skull.

[solid eastmesa]
shape=cylinder
position=255 0 -85
radius=50
height=16
Object=table100x16

[solid eastmesalanding1]
shape=block
position=208 0 -85
size=28 16 8
yaw=-90
Object=ledge28x16x8

[solid eastmesaramp1]
shape=ramp
position=179 0 -85
size=28 16 50
yaw=-90
Object=incline28x16x50

[solid eastmesalanding2]
shape=block
position=263.2 0 -38.7
size=28 16 8
yaw=10
Object=ledge28x16x8

[solid eastmesaramp2]
shape=ramp
position=268.2 0 -10.2
size=28 16 50
yaw=10
Object=incline28x16x50

[solid eaststack]
shape=cone
position=268 16 -96
radius=10
topRadius=5
height=26
Object=hoodoo20x26

// Hoodoos, each with a cap of harder rock.

[solid hoodoo1]
shape=cone
position=-70 0 185
radius=10
topRadius=5
height=38
Object=hoodoo20x38

[solid hoodoocap1]
shape=cone
position=-70 38 185
radius=10
topRadius=6
height=6
Object=cap20x6

[solid hoodoo2]
shape=cone
position=-105 0 215
radius=8
topRadius=4
height=26
Object=hoodoo16x26

[solid hoodoocap2]
shape=cone
position=-105 26 215
radius=8
topRadius=4.8
height=6
Object=cap16x6

[solid hoodoo3]
shape=cone
position=-62 0 100
radius=8
topRadius=4
height=26
Object=hoodoo16x26

[solid hoodoocap3]
shape=cone
position=-62 26 100
radius=8
topRadius=4.8
height=6
Object=cap16x6

[solid hoodoo4]
shape=cone
position=-60 0 -110
radius=8
topRadius=4
height=26
Object=hoodoo16x26

[solid hoodoocap4]
shape=cone
position=-60 26 -110
radius=8
topRadius=4.8
height=6
Object=cap16x6

[solid hoodoo5]
shape=cone
position=170 0 -165
radius=10
topRadius=5
height=38
Object=hoodoo20x38

[solid hoodoocap5]
shape=cone
position=170 38 -165
radius=10
topRadius=6
height=6
Object=cap20x6

[solid hoodoo6]
shape=cone
position=290 0 95
radius=10
topRadius=5
height=38
Object=hoodoo20x38

[solid hoodoocap6]
shape=cone
position=290 38 95
radius=10
topRadius=6
height=6
Object=cap20x6

[solid hoodoo7]
shape=cone
position=-320 0 0
radius=10
topRadius=5
height=38
Object=hoodoo20x38

[solid hoodoocap7]
shape=cone
position=-320 38 0
radius=10
topRadius=6
height=6
Object=cap20x6

[solid hoodoo8]
shape=cone
position=55 0 290
radius=8
topRadius=4
height=26
Object=hoodoo16x26

[solid hoodoocap8]
shape=cone
position=55 26 290
radius=8
topRadius=4.8
height=6
Object=cap16x6

// Outcrops and boulders, for cover.

[solid outcrop1]
shape=block
position=55 0 135
size=24 9 12
yaw=20
Object=ledge24x9x12

[solid outcrop2]
shape=block
position=-100 0 -170
size=24 9 12
yaw=70
Object=ledge24x9x12

[solid outcrop3]
shape=block
position=215 0 45
size=24 9 12
yaw=-50
Object=ledge24x9x12

[solid outcrop4]
shape=block
position=-130 0 300
size=30 14 16
yaw=10
Object=ledge30x14x16

[solid outcrop5]
shape=block
position=20 0 -330
size=30 14 16
yaw=-10
Object=ledge30x14x16

[solid boulder1]
shape=cone
position=115 0 -75
radius=11
topRadius=7
height=14
Object=talus22x14

[solid boulder2]
shape=cone
position=-255 0 -25
radius=11
topRadius=7
height=14
Object=talus22x14

[solid boulder3]
shape=cone
position=-20 0 320
radius=11
topRadius=7
height=14
Object=talus22x14

// Dunes, which hide a mech to the waist.

[solid dune1]
shape=cone
position=215 0 265
radius=70
topRadius=6
height=14
material=mesa:dune

[solid dune2]
shape=cone
position=290 0 215
radius=50
topRadius=6
height=9
material=mesa:dune

[solid dune3]
shape=cone
position=135 0 315
radius=48
topRadius=6
height=8
material=mesa:dune

[solid dune4]
shape=cone
position=-325 0 -70
radius=46
topRadius=6
height=9
material=mesa:dune

[solid dune5]
shape=cone
position=190 0 -325
radius=44
topRadius=6
height=8
material=mesa:dune

[solid dune6]
shape=cone
position=56 0 -80
radius=32
topRadius=6
height=6
material=mesa:dune

[solid dune7]
shape=cone
position=66 0 78
radius=34
topRadius=6
height=6
material=mesa:dune

[solid dune8]
shape=cone
position=-105 0 150
radius=30
topRadius=6
height=6
material=mesa:dune

// South-east: the prospectors' derrick, tank and crawler.

[solid derrick]
shape=cone
position=215 0 110
radius=9
topRadius=2
height=50
Object=derrick

[solid tank]
shape=cylinder
position=190 0 150
radius=9
height=14
Object=tank

[solid crawler]
shape=block
position=85 0 190
size=13 12 28
yaw=65
Object=crawler
