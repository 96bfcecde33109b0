// The solids of `mesa`. Positions are the centre of each base, and north is -Z.

// The fossil: six pairs of ribs to walk between, a spine overhead, and the skull to the east.

[solid rib1]
shape=block
position=-80 0 23
size=6 21 9
Object=smallrib

[solid ribbend1]
shape=ramp
position=-80 21 18.8
size=6 12.8 12
Object=smallbend

[solid rib2]
shape=block
position=-80 0 -23
size=6 21 9
yaw=-180
Object=smallrib

[solid ribbend2]
shape=ramp
position=-80 21 -18.8
size=6 12.8 12
yaw=-180
Object=smallbend

[solid vertebra1]
shape=block
position=-80 31.5 0
size=6 6 27
Object=smallvertebra

[solid rib3]
shape=block
position=-48 0 28
size=6 25.2 9
Object=middlerib

[solid ribbend3]
shape=ramp
position=-48 25.2 22.5
size=6 15.3 14.4
Object=middlebend

[solid rib4]
shape=block
position=-48 0 -28
size=6 25.2 9
yaw=-180
Object=middlerib

[solid ribbend4]
shape=ramp
position=-48 25.2 -22.5
size=6 15.3 14.4
yaw=-180
Object=middlebend

[solid vertebra2]
shape=block
position=-48 37.8 0
size=6 7.2 32.4
Object=middlevertebra

[solid rib5]
shape=block
position=-16 0 31
size=6 28 9
Object=rib

[solid ribbend5]
shape=ramp
position=-16 28 25
size=6 17 16
Object=bend

[solid rib6]
shape=block
position=-16 0 -31
size=6 28 9
yaw=-180
Object=rib

[solid ribbend6]
shape=ramp
position=-16 28 -25
size=6 17 16
yaw=-180
Object=bend

[solid vertebra3]
shape=block
position=-16 42 0
size=6 8 36
Object=vertebra

[solid rib7]
shape=block
position=16 0 31
size=6 28 9
Object=rib

[solid ribbend7]
shape=ramp
position=16 28 25
size=6 17 16
Object=bend

[solid rib8]
shape=block
position=16 0 -31
size=6 28 9
yaw=-180
Object=rib

[solid ribbend8]
shape=ramp
position=16 28 -25
size=6 17 16
yaw=-180
Object=bend

[solid vertebra4]
shape=block
position=16 42 0
size=6 8 36
Object=vertebra

[solid rib9]
shape=block
position=48 0 31
size=6 28 9
Object=rib

[solid ribbend9]
shape=ramp
position=48 28 25
size=6 17 16
Object=bend

[solid rib10]
shape=block
position=48 0 -31
size=6 28 9
yaw=-180
Object=rib

[solid ribbend10]
shape=ramp
position=48 28 -25
size=6 17 16
yaw=-180
Object=bend

[solid vertebra5]
shape=block
position=48 42 0
size=6 8 36
Object=vertebra

[solid rib11]
shape=block
position=80 0 28
size=6 25.2 9
Object=middlerib

[solid ribbend11]
shape=ramp
position=80 25.2 22.5
size=6 15.3 14.4
Object=middlebend

[solid rib12]
shape=block
position=80 0 -28
size=6 25.2 9
yaw=-180
Object=middlerib

[solid ribbend12]
shape=ramp
position=80 25.2 -22.5
size=6 15.3 14.4
yaw=-180
Object=middlebend

[solid vertebra6]
shape=block
position=80 37.8 0
size=6 7.2 32.4
Object=middlevertebra

[solid spine]
shape=block
position=16 44 0
size=128 9 9
Object=spine

[solid loin]
shape=ramp
position=-72 35 0
size=8 15 48
yaw=-90
Object=loin

[solid neck]
shape=ramp
position=98 28 0
size=8 24 36
yaw=90
Object=neck

[solid skull]
shape=block
position=128 0 0
size=32 30 32
Object=skull

[solid snout]
shape=block
position=162 0 0
size=38 19 20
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
position=-156 0 24
radius=6
topRadius=3
height=12
Object=tailbone12x12

[solid tailbone3]
shape=cone
position=-178 0 56
radius=5
topRadius=2.5
height=9
Object=tailbone10x9

// North: the wreck of a starship, nose down against a crag, with one wing to climb.

[solid hull]
shape=ramp
position=85 0 -250
size=36 69 120
yaw=-72
Object=hull

[solid engines]
shape=block
position=149.7 48 -271
size=36 24 16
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
position=-156.9 0 -116.2
size=24 30 20
yaw=48
Object=archpier

[solid archhaunch1]
shape=block
position=-161.6 30 -111
size=26 20 18
yaw=48
Object=archhaunch

[solid archpier2]
shape=block
position=-213.1 0 -53.8
size=24 30 20
yaw=-132
Object=archpier

[solid archhaunch2]
shape=block
position=-208.4 30 -59
size=26 20 18
yaw=-132
Object=archhaunch

[solid archcrown]
shape=block
position=-185 50 -85
size=76 14 18
yaw=48
Object=archcrown

// South-west: a mesa with two ramps, and the radio dish on top.

[solid dishmesa]
shape=cylinder
position=-225 0 150
radius=52
height=16
Object=table104x16

[solid dishmesalanding1]
shape=block
position=-176 0 150
size=28 16 8
yaw=90
Object=ledge28x16x8

[solid dishmesaramp1]
shape=ramp
position=-147 0 150
size=28 16 50
yaw=90
Object=incline28x16x50

[solid dishmesalanding2]
shape=block
position=-233.5 0 101.7
size=28 16 8
yaw=-170
Object=ledge28x16x8

[solid dishmesaramp2]
shape=ramp
position=-238.5 0 73.2
size=28 16 50
yaw=-170
Object=incline28x16x50

[solid pedestal]
shape=cone
position=-235 16 152
radius=10
topRadius=4
height=40
Object=pedestal

[solid dish]
shape=ramp
position=-235 50 152
size=56 34 46
yaw=75
Object=dish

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
position=-55 0 235
radius=8
topRadius=4
height=26
Object=hoodoo16x26

[solid hoodoocap3]
shape=cone
position=-55 26 235
radius=8
topRadius=4.8
height=6
Object=cap16x6

[solid hoodoo4]
shape=cone
position=-80 0 100
radius=8
topRadius=4
height=26
Object=hoodoo16x26

[solid hoodoocap4]
shape=cone
position=-80 26 100
radius=8
topRadius=4.8
height=6
Object=cap16x6

[solid hoodoo5]
shape=cone
position=-60 0 -110
radius=8
topRadius=4
height=26
Object=hoodoo16x26

[solid hoodoocap5]
shape=cone
position=-60 26 -110
radius=8
topRadius=4.8
height=6
Object=cap16x6

[solid hoodoo6]
shape=cone
position=170 0 -165
radius=10
topRadius=5
height=38
Object=hoodoo20x38

[solid hoodoocap6]
shape=cone
position=170 38 -165
radius=10
topRadius=6
height=6
Object=cap20x6

[solid hoodoo7]
shape=cone
position=290 0 95
radius=10
topRadius=5
height=38
Object=hoodoo20x38

[solid hoodoocap7]
shape=cone
position=290 38 95
radius=10
topRadius=6
height=6
Object=cap20x6

[solid hoodoo8]
shape=cone
position=325 0 130
radius=8
topRadius=4
height=26
Object=hoodoo16x26

[solid hoodoocap8]
shape=cone
position=325 26 130
radius=8
topRadius=4.8
height=6
Object=cap16x6

[solid hoodoo9]
shape=cone
position=-310 0 10
radius=10
topRadius=5
height=38
Object=hoodoo20x38

[solid hoodoocap9]
shape=cone
position=-310 38 10
radius=10
topRadius=6
height=6
Object=cap20x6

[solid hoodoo10]
shape=cone
position=55 0 290
radius=8
topRadius=4
height=26
Object=hoodoo16x26

[solid hoodoocap10]
shape=cone
position=55 26 290
radius=8
topRadius=4.8
height=6
Object=cap16x6

// Outcrops and boulders, for cover.

[solid outcrop1]
shape=block
position=55 0 100
size=24 9 12
yaw=20
Object=ledge24x9x12

[solid outcrop2]
shape=block
position=-110 0 -150
size=24 9 12
yaw=70
Object=ledge24x9x12

[solid outcrop3]
shape=block
position=215 0 60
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
position=140 0 -70
radius=11
topRadius=7
height=14
Object=talus22x14

[solid boulder2]
shape=cone
position=-250 0 -20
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

[solid boulder4]
shape=cone
position=335 0 -5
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

// South-east: the prospectors' derrick, tank and crawler.

[solid derrick]
shape=cone
position=160 0 125
radius=9
topRadius=2
height=50
Object=derrick

[solid tank]
shape=cylinder
position=195 0 160
radius=9
height=14
Object=tank

[solid crawler]
shape=block
position=85 0 190
size=13 12 28
yaw=65
Object=crawler
