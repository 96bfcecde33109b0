// The solids of `city`. Positions are the centre of each base, and north is -Z.
// Blocks are 120 m apart, with avenues 60 m wide between them.

// The plaza: the monument, and a subway entrance on three corners.

[solid steps]
shape=cone
position=-24 0 -24
radius=13
height=6
topRadius=11
material=city:white
Object=steps

[solid column]
shape=cone
position=-24 6 -24
radius=6
height=52
topRadius=4
material=city:white
Object=column

[solid globe]
shape=cylinder
position=-24 58 -24
radius=8
height=16
Object=globe

[solid subwaya]
shape=block
position=28 0 28
size=16 8 8
yaw=45
material=city:mint
top=city:white
Object=subway

[solid subwayb]
shape=block
position=-28 0 28
size=16 8 8
yaw=-45
material=city:mint
top=city:white
Object=subway

[solid subwayc]
shape=block
position=28 0 -28
size=16 8 8
yaw=135
material=city:mint
top=city:white
Object=subway

// The flyover, west of the plaza. Two avenues pass under it.

[solid flyover]
shape=block
position=-120 15 0
size=32 3 190
material=city:white
top=city:asphalt
Object=flyover

[solid station]
shape=block
position=-120 0 0
size=32 15 50
material=city:brick
Object=station

[solid southpier]
shape=block
position=-120 0 90
size=32 15 10
material=city:brick
Object=pier

[solid southramp]
shape=ramp
position=-120 0 124
size=32 18 58
material=city:brick
top=city:asphalt
Object=slip

[solid northpier]
shape=block
position=-120 0 -90
size=32 15 10
material=city:brick
Object=pier

[solid northramp]
shape=ramp
position=-120 0 -124
size=32 18 58
yaw=180
material=city:brick
top=city:asphalt
Object=slip

// The park, to the south-east: a knoll and a wading pond among trees.

[solid knoll]
shape=cone
position=120 0 120
radius=33
height=7
topRadius=12
material=city:lawn
Object=knoll

[solid tree0]
shape=cone
position=92 0 92
radius=7
height=22
topRadius=3
Object=cypress

[solid tree1]
shape=cone
position=150 0 92
radius=7
height=22
topRadius=3
Object=cherry

[solid tree2]
shape=cone
position=92 0 150
radius=7
height=22
topRadius=3
Object=cherry

[solid tree3]
shape=cone
position=150 0 150
radius=7
height=22
topRadius=3
Object=cypress

[solid tree4]
shape=cone
position=92 0 212
radius=7
height=22
topRadius=3
Object=cherry

[solid tree5]
shape=cone
position=150 0 212
radius=7
height=22
topRadius=3
Object=cherry

[solid tree6]
shape=cone
position=92 0 268
radius=7
height=22
topRadius=3
Object=cypress

[solid tree7]
shape=cone
position=150 0 268
radius=7
height=22
topRadius=3
Object=cherry

// The car park, to the north-east.

[solid carpark]
shape=block
position=120 0 -135
size=60 9 30
material=city:white
top=city:roof
Object=carpark

[solid carramp]
shape=ramp
position=120 0 -105
size=60 9 30
material=city:white
top=city:roof
Object=carramp

// Four towers: the Needle to the north, the Palace to the west, the Drum to the east and the clock to the south.

[solid needlebase]
shape=block
position=0 0 -240
size=60 14 60
material=city:white
top=city:lawn
Object=podium

[solid needle]
shape=block
position=0 14 -240
size=36 100 36
material=city:curtain
top=city:white
Object=needle

[solid needletip]
shape=cone
position=0 114 -240
radius=17
height=50
topRadius=0.5
material=city:curtain
Object=tip

[solid palacebase]
shape=block
position=-240 0 0
size=60 14 60
material=city:rose
top=city:mint
Object=podium

[solid palace]
shape=block
position=-240 14 0
size=40 60 40
material=city:rose
top=city:white
Object=palace

[solid palacetop]
shape=block
position=-240 74 0
size=28 30 28
material=city:rose
top=city:white
Object=palacetop

[solid palacecrown]
shape=cone
position=-240 104 0
radius=13
height=34
topRadius=0.5
material=city:gold
Object=crown

[solid drum]
shape=cylinder
position=240 0 -120
radius=27
height=96
material=city:curtain
top=city:white
Object=drum

[solid hall]
shape=block
position=0 0 240
size=60 14 60
material=city:lemon
top=city:brick
Object=podium

[solid clock]
shape=block
position=0 14 240
size=22 66 22
material=city:lemon
Object=clock

[solid clockroof]
shape=cone
position=0 80 240
radius=14
height=24
topRadius=0.5
material=city:mint

// The quay, in the north-west corner.

[solid container0]
shape=block
position=-262 0 -222
size=9 8 22
yaw=90
material=city:red
Object=container

[solid container1]
shape=block
position=-222 0 -262
size=9 8 22
material=city:azure
Object=container

[solid container2]
shape=block
position=-222 8 -262
size=9 8 22
material=city:lemon
Object=container

[solid container3]
shape=block
position=-275 0 -280
size=9 8 22
yaw=45
material=city:mint
Object=container

// Trams, standing in the avenues.

[solid tram0]
shape=block
position=240 0 180
size=6 8 28
yaw=90
Object=tram

[solid tram1]
shape=block
position=-300 0 -120
size=6 8 28
Object=tram

[solid tram2]
shape=block
position=-240 0 180
size=6 8 28
yaw=90
Object=tram

[solid tram3]
shape=block
position=120 0 -300
size=6 8 28
yaw=90
Object=tram

[solid tram4]
shape=block
position=240 0 -60
size=6 8 28
yaw=90
Object=tram

[solid tram5]
shape=block
position=-240 0 60
size=6 8 28
yaw=90
Object=tram

[solid tram6]
shape=block
position=-60 0 240
size=6 8 28
Object=tram

[solid tram7]
shape=block
position=180 0 -240
size=6 8 28
Object=tram

// The market block.

[solid market0]
shape=block
position=15 0 135
size=30 14 30
material=city:lilac
top=city:brick
Object=shop

[solid market1]
shape=block
position=15 0 105
size=30 19 30
yaw=90
material=city:white
top=city:white
Object=villa

[solid market2]
shape=block
position=-15 0 105
size=30 19 30
yaw=180
material=city:lemon
top=city:lawn
Object=villa

[solid market3]
shape=block
position=-15 0 135
size=30 14 30
yaw=-90
material=city:rose
top=city:roof
Object=shop

[solid marketsign]
shape=block
position=15 19 105
size=28 12 2
yaw=45
Object=hotelsign

// The theatre block.

[solid theatre0]
shape=block
position=15 0 -105
size=30 29 30
material=city:mint
top=city:roof
Object=flats

[solid theatre1]
shape=block
position=15 0 -135
size=30 29 30
yaw=90
material=city:azure
top=city:brick
Object=flats

[solid theatre2]
shape=block
position=-15 0 -135
size=30 19 30
yaw=180
material=city:coral
top=city:white
Object=villa

[solid theatre3]
shape=block
position=-15 0 -105
size=30 39 30
yaw=-90
material=city:curtain
top=city:lawn
Object=offices

[solid theatresign]
shape=block
position=15 29 -105
size=28 12 2
yaw=45
Object=starsign

// The arcade block.

[solid arcade0]
shape=block
position=135 0 15
size=30 14 30
material=city:white
top=city:roof
Object=shop

[solid arcade1]
shape=block
position=135 0 -15
size=30 19 30
yaw=90
material=city:lemon
top=city:roof
Object=villa

[solid arcade2]
shape=block
position=105 0 -15
size=30 14 30
yaw=180
material=city:rose
top=city:brick
Object=shop

[solid arcade3]
shape=block
position=105 0 15
size=30 19 30
yaw=-90
material=city:mint
top=city:white
Object=villa

[solid arcadesign]
shape=block
position=105 14 -15
size=28 12 2
yaw=45
Object=neonsign

// The exchange block.

[solid exchange0]
shape=block
position=255 0 15
size=30 19 30
material=city:azure
top=city:lawn
Object=villa

[solid exchange1]
shape=block
position=255 0 -15
size=30 29 30
yaw=90
material=city:coral
top=city:roof
Object=flats

[solid exchange2]
shape=block
position=225 0 -15
size=30 39 30
yaw=180
material=city:curtain
top=city:roof
Object=offices

[solid exchange3]
shape=block
position=225 0 15
size=30 19 30
yaw=-90
material=city:white
top=city:brick
Object=villa

[solid exchangesign]
shape=block
position=225 19 15
size=28 12 2
yaw=-135
Object=starsign

// The gardens block.

[solid gardens0]
shape=block
position=255 0 135
size=30 14 30
material=city:lemon
top=city:white
Object=shop

[solid gardens1]
shape=block
position=255 0 105
size=30 14 30
yaw=90
material=city:rose
top=city:lawn
Object=shop

[solid gardens2]
shape=block
position=225 0 105
size=30 19 30
yaw=180
material=city:mint
top=city:roof
Object=villa

[solid gardens3]
shape=block
position=225 0 135
size=30 14 30
yaw=-90
material=city:azure
top=city:roof
Object=shop

// The terrace block.

[solid terrace0]
shape=block
position=255 0 255
size=30 14 30
material=city:coral
top=city:brick
Object=shop

[solid terrace1]
shape=block
position=255 0 225
size=30 19 30
yaw=90
material=city:lilac
top=city:white
Object=villa

[solid terrace2]
shape=block
position=225 0 225
size=30 14 30
yaw=180
material=city:white
top=city:lawn
Object=shop

[solid terrace3]
shape=block
position=225 0 255
size=30 19 30
yaw=-90
material=city:lemon
top=city:roof
Object=villa

// The college block.

[solid college0]
shape=block
position=-105 0 255
size=30 29 30
material=city:rose
top=city:roof
Object=flats

[solid college1]
shape=block
position=-105 0 225
size=30 19 30
yaw=90
material=city:mint
top=city:brick
Object=villa

[solid college2]
shape=block
position=-135 0 225
size=30 39 30
yaw=180
material=city:curtain
top=city:white
Object=offices

[solid college3]
shape=block
position=-135 0 255
size=30 19 30
yaw=-90
material=city:coral
top=city:lawn
Object=villa

[solid collegesign]
shape=block
position=-105 19 225
size=28 12 2
yaw=45
Object=starsign

// The mill block.

[solid mill0]
shape=block
position=-225 0 255
size=30 19 30
material=city:lilac
top=city:roof
Object=villa

[solid mill1]
shape=block
position=-225 0 225
size=30 39 30
yaw=90
material=city:curtain
top=city:roof
Object=offices

[solid mill2]
shape=block
position=-255 0 225
size=30 29 30
yaw=180
material=city:lemon
top=city:brick
Object=flats

[solid mill3]
shape=block
position=-255 0 255
size=30 14 30
yaw=-90
material=city:rose
top=city:white
Object=shop

// The strand block.

[solid strand0]
shape=block
position=-225 0 135
size=30 29 30
material=city:mint
top=city:lawn
Object=flats

[solid strand1]
shape=block
position=-225 0 105
size=30 19 30
yaw=90
material=city:azure
top=city:roof
Object=villa

[solid strand2]
shape=block
position=-255 0 105
size=30 39 30
yaw=180
material=city:curtain
top=city:roof
Object=offices

[solid strand3]
shape=block
position=-255 0 135
size=30 29 30
yaw=-90
material=city:lilac
top=city:brick
Object=flats

[solid strandsign]
shape=block
position=-225 29 135
size=28 12 2
yaw=45
Object=hotelsign

// The wharf block.

[solid wharf0]
shape=block
position=-225 0 -105
size=30 14 30
material=city:white
top=city:white
Object=shop

[solid wharf1]
shape=block
position=-225 0 -135
size=30 19 30
yaw=90
material=city:lemon
top=city:lawn
Object=villa

[solid wharf2]
shape=block
position=-255 0 -135
size=30 14 30
yaw=180
material=city:rose
top=city:roof
Object=shop

[solid wharf3]
shape=block
position=-255 0 -105
size=30 29 30
yaw=-90
material=city:mint
top=city:roof
Object=flats

[solid wharfsign]
shape=block
position=-225 14 -105
size=28 12 2
yaw=45
Object=neonsign

// The customs block.

[solid customs0]
shape=block
position=-105 0 -225
size=30 19 30
material=city:azure
top=city:brick
Object=villa

[solid customs1]
shape=block
position=-105 0 -255
size=30 14 30
yaw=90
material=city:coral
top=city:white
Object=shop

[solid customs2]
shape=block
position=-135 0 -255
size=30 14 30
yaw=180
material=city:lilac
top=city:lawn
Object=shop

[solid customs3]
shape=block
position=-135 0 -225
size=30 29 30
yaw=-90
material=city:white
top=city:roof
Object=flats

[solid customssign]
shape=block
position=-105 19 -225
size=28 12 2
yaw=45
Object=hotelsign

// The bank block.

[solid bank0]
shape=block
position=135 0 -225
size=30 29 30
material=city:lemon
top=city:roof
Object=flats

[solid bank1]
shape=block
position=135 0 -255
size=30 39 30
yaw=90
material=city:curtain
top=city:brick
Object=offices

[solid bank2]
shape=block
position=105 0 -255
size=30 19 30
yaw=180
material=city:mint
top=city:white
Object=villa

[solid bank3]
shape=block
position=105 0 -225
size=30 39 30
yaw=-90
material=city:curtain
top=city:lawn
Object=offices

[solid banksign]
shape=block
position=105 19 -255
size=28 12 2
yaw=45
Object=neonsign

// The heights block.

[solid heights0]
shape=block
position=255 0 -225
size=30 19 30
material=city:coral
top=city:roof
Object=villa

[solid heights1]
shape=block
position=255 0 -255
size=30 29 30
yaw=90
material=city:lilac
top=city:roof
Object=flats

[solid heights2]
shape=block
position=225 0 -255
size=30 39 30
yaw=180
material=city:curtain
top=city:brick
Object=offices

[solid heights3]
shape=block
position=225 0 -225
size=30 29 30
yaw=-90
material=city:lemon
top=city:white
Object=flats
