// The solids of `canyon`. Positions are the centre of each base, and north is -Z.

// Terraced crags part the river from the lanes to its west and east. Each is wooded on top.

[solid northwest1]
shape=cylinder
position=-150 0 -190
radius=54
height=26
Object=terrace108x26

[solid northwest2]
shape=cylinder
position=-150 26 -190
radius=42
height=26
Object=scarp84x26

[solid northwest3]
shape=cylinder
position=-162 52 -194
radius=27
height=24
Object=scarp54x24

[solid northwestwood1]
shape=cone
position=-150 75 -189
radius=14
topRadius=5
height=13
Object=maples28x13

[solid northwestwood2]
shape=cone
position=-174 75 -199
radius=14
topRadius=5
height=13
Object=maples28x13

[solid northeast1]
shape=cylinder
position=150 0 -190
radius=54
height=26
Object=terrace108x26

[solid northeast2]
shape=cylinder
position=150 26 -190
radius=42
height=26
Object=scarp84x26

[solid northeast3]
shape=cylinder
position=162 52 -186
radius=27
height=30
Object=scarp54x30

[solid northeastwood1]
shape=cone
position=174 81 -181
radius=14
topRadius=5
height=13
Object=cherries28x13

[solid northeastwood2]
shape=cone
position=150 81 -191
radius=14
topRadius=5
height=13
Object=maples28x13

[solid southwest1]
shape=cylinder
position=-175 0 180
radius=46
height=20
Object=terrace92x20

[solid southwest2]
shape=cylinder
position=-183 20 182
radius=32
height=22
Object=scarp64x22

[solid southwestwood1]
shape=cone
position=-171 41 187
radius=14
topRadius=5
height=13
Object=cherries28x13

[solid southwestwood2]
shape=cone
position=-195 41 177
radius=14
topRadius=5
height=13
Object=maples28x13

[solid southeast1]
shape=cylinder
position=180 0 185
radius=46
height=20
Object=terrace92x20

[solid southeast2]
shape=cylinder
position=188 20 187
radius=32
height=22
Object=scarp64x22

[solid southeastwood1]
shape=cone
position=200 41 192
radius=14
topRadius=5
height=13
Object=maples28x13

[solid southeastwood2]
shape=cone
position=176 41 182
radius=14
topRadius=5
height=13
Object=maples28x13

// North: the viaduct, from crag to crag.

[solid pier1]
shape=block
position=-99 0 -190
size=11 36 14
Object=pier

[solid haunch1]
shape=block
position=-99 34 -190
size=21 10 12
Object=medallion

[solid spandrel1]
shape=block
position=-99 44 -190
size=42 7 12
Object=spandrel

[solid pier2]
shape=block
position=-33 0 -190
size=11 36 14
Object=pier

[solid haunch2]
shape=block
position=-33 34 -190
size=21 10 12
Object=medallion

[solid spandrel2]
shape=block
position=-33 44 -190
size=42 7 12
Object=spandrel

[solid pier3]
shape=block
position=33 0 -190
size=11 36 14
Object=pier

[solid haunch3]
shape=block
position=33 34 -190
size=21 10 12
Object=medallion

[solid spandrel3]
shape=block
position=33 44 -190
size=42 7 12
Object=spandrel

[solid pier4]
shape=block
position=99 0 -190
size=11 36 14
Object=pier

[solid haunch4]
shape=block
position=99 34 -190
size=21 10 12
Object=medallion

[solid spandrel4]
shape=block
position=99 44 -190
size=42 7 12
Object=spandrel

[solid deck]
shape=block
position=0 51 -190
size=250 6 14
Object=deck

// West: a ledge with a ramp at each end, and a bell tower.

[solid ledge]
shape=cylinder
position=-165 0 -5
radius=46
height=13
Object=ledge92x13

[solid landing1]
shape=block
position=-146.8 0 34
size=28 13 8
yaw=25
Object=plinth28x13x8

[solid ledgeramp1]
shape=ramp
position=-136.3 0 56.6
size=28 13 42
yaw=25
Object=stairs28x13x42

[solid landing2]
shape=block
position=-146.8 0 -44
size=28 13 8
yaw=155
Object=plinth28x13x8

[solid ledgeramp2]
shape=ramp
position=-136.3 0 -66.6
size=28 13 42
yaw=155
Object=stairs28x13x42

[solid belfry]
shape=block
position=-174 13 -5
size=13 24 13
Object=belfry

[solid belfryroof]
shape=cone
position=-174 37 -5
radius=13
topRadius=5
height=7
Object=roof26x7

// East: the temple terrace, with two flights of steps, and the pagoda.

[solid temple]
shape=block
position=172 0 -15
size=84 12 84
Object=temple

[solid weststeps]
shape=ramp
position=110 0 -15
size=30 12 40
yaw=-90
Object=stairs30x12x40

[solid southsteps]
shape=ramp
position=172 0 47
size=30 12 40
Object=stairs30x12x40

[solid pagoda]
shape=cone
position=172 12 -15
radius=14
topRadius=7
height=72
Object=pagoda

[solid eaves1]
shape=cone
position=172 27 -15
radius=24
topRadius=11
height=7
Object=roof48x7

[solid eaves2]
shape=cone
position=172 41 -15
radius=21.5
topRadius=9
height=7
Object=roof43x7

[solid eaves3]
shape=cone
position=172 55 -15
radius=19
topRadius=8
height=7
Object=roof38x7

[solid eaves4]
shape=cone
position=172 69 -15
radius=16.5
topRadius=7
height=7
Object=roof33x7

[solid eaves5]
shape=cone
position=172 83 -15
radius=14
topRadius=6
height=7
Object=roof28x7

[solid finial]
shape=cone
position=172 89 -15
radius=2
topRadius=0.5
height=18
Object=finial

// The island: a ruined court, with a gate to north and south and four great lanterns.

[solid gatepost1]
shape=cylinder
position=-5.6 0 57
radius=2.6
height=28
Object=gatepost

[solid gatepost2]
shape=cylinder
position=-40 0 40.9
radius=2.6
height=28
Object=gatepost

[solid gatebeam1]
shape=block
position=-22.8 23 48.9
size=51 9 3.4
yaw=-25
Object=gatebeam

[solid gatepost3]
shape=cylinder
position=40 0 -40.9
radius=2.6
height=28
Object=gatepost

[solid gatepost4]
shape=cylinder
position=5.6 0 -57
radius=2.6
height=28
Object=gatepost

[solid gatebeam2]
shape=block
position=22.8 23 -48.9
size=51 9 3.4
yaw=-25
Object=gatebeam

[solid lantern1]
shape=cone
position=33.2 0 37.6
radius=5.5
topRadius=4
height=17
Object=greatlantern

[solid lantern2]
shape=cone
position=-50.1 0 -1.3
radius=5.5
topRadius=4
height=17
Object=greatlantern

[solid lantern3]
shape=cone
position=50.1 0 1.3
radius=5.5
topRadius=4
height=17
Object=greatlantern

[solid lantern4]
shape=cone
position=-33.2 0 -37.6
radius=5.5
topRadius=4
height=17
Object=greatlantern

[solid ruin1]
shape=block
position=-88 0 8
size=24 11 6
yaw=90
Object=ruin

[solid ruin2]
shape=block
position=75 0 62
size=24 11 6
yaw=55
Object=ruin

[solid ruin3]
shape=block
position=-58 0 -98
size=24 11 6
yaw=30
Object=ruin

[solid ruin4]
shape=block
position=35 0 170
size=24 11 6
yaw=-10
Object=ruin

// Karst pillars, which make the lanes wind.

[solid karst1]
shape=cone
position=-262 0 -95
radius=17
topRadius=12.2
height=74
Object=karst34x74

[solid karstwood1]
shape=cone
position=-262 74 -95
radius=14
topRadius=5
height=13
Object=maples28x13

[solid karst2]
shape=cone
position=-255 0 90
radius=15
topRadius=10.8
height=56
Object=karst30x56

[solid karstwood2]
shape=cone
position=-255 56 90
radius=14
topRadius=5
height=13
Object=cherries28x13

[solid karst3]
shape=cone
position=270 0 -105
radius=15
topRadius=10.8
height=84
Object=karst30x84

[solid karstwood3]
shape=cone
position=270 84 -105
radius=14
topRadius=5
height=13
Object=maples28x13

[solid karst4]
shape=cone
position=265 0 70
radius=17
topRadius=12.2
height=62
Object=karst34x62

[solid karstwood4]
shape=cone
position=265 62 70
radius=14
topRadius=5
height=13
Object=cherries28x13

[solid karst5]
shape=cone
position=-100 0 275
radius=14
topRadius=10.1
height=44
Object=karst28x44

[solid karstwood5]
shape=cone
position=-100 44 275
radius=14
topRadius=5
height=13
Object=maples28x13

[solid karst6]
shape=cone
position=135 0 -288
radius=13
topRadius=9.4
height=66
Object=karst26x66

[solid karstwood6]
shape=cone
position=135 66 -288
radius=14
topRadius=5
height=13
Object=maples28x13

[solid karst7]
shape=cone
position=-135 0 -288
radius=13
topRadius=9.4
height=78
Object=karst26x78

[solid karstwood7]
shape=cone
position=-135 78 -288
radius=14
topRadius=5
height=13
Object=cherries28x13

// Buttresses of the gorge, half in its walls.

[solid buttress1]
shape=cylinder
position=-330 0 -5
radius=48
height=44
Object=buttress96x44

[solid buttress2]
shape=cylinder
position=330 0 -10
radius=44
height=44
Object=buttress88x44

[solid buttress3]
shape=cylinder
position=-330 0 -330
radius=70
height=60
Object=buttress140x60

[solid buttress4]
shape=cylinder
position=330 0 -330
radius=70
height=60
Object=buttress140x60

[solid buttress5]
shape=cylinder
position=-330 0 330
radius=70
height=44
Object=buttress140x44

[solid buttress6]
shape=cylinder
position=330 0 330
radius=70
height=44
Object=buttress140x44

[solid buttress7]
shape=cylinder
position=-330 0 180
radius=36
height=32
Object=buttress72x32

[solid buttress8]
shape=cylinder
position=330 0 180
radius=36
height=32
Object=buttress72x32

// Old trees, whose crowns a mech walks under.

[solid trunk1]
shape=cone
position=-112 0 130
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown1]
shape=cone
position=-112 14 130
radius=14
topRadius=5
height=13
Object=maples28x13

[solid trunk2]
shape=cone
position=95 0 125
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown2]
shape=cone
position=95 14 125
radius=14
topRadius=5
height=13
Object=cherries28x13

[solid trunk3]
shape=cone
position=-55 0 205
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown3]
shape=cone
position=-55 14 205
radius=14
topRadius=5
height=13
Object=cherries28x13

[solid trunk4]
shape=cone
position=100 0 200
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown4]
shape=cone
position=100 14 200
radius=14
topRadius=5
height=13
Object=maples28x13

[solid trunk5]
shape=cone
position=-85 0 68
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown5]
shape=cone
position=-85 14 68
radius=14
topRadius=5
height=13
Object=maples28x13

[solid trunk6]
shape=cone
position=105 0 -90
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown6]
shape=cone
position=105 14 -90
radius=14
topRadius=5
height=13
Object=maples28x13

[solid trunk7]
shape=cone
position=-215 0 -85
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown7]
shape=cone
position=-215 14 -85
radius=14
topRadius=5
height=13
Object=cherries28x13

[solid trunk8]
shape=cone
position=215 0 -100
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown8]
shape=cone
position=215 14 -100
radius=14
topRadius=5
height=13
Object=cherries28x13

[solid trunk9]
shape=cone
position=-65 0 -265
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown9]
shape=cone
position=-65 14 -265
radius=14
topRadius=5
height=13
Object=maples28x13

[solid trunk10]
shape=cone
position=65 0 -255
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown10]
shape=cone
position=65 14 -255
radius=14
topRadius=5
height=13
Object=cherries28x13

[solid trunk11]
shape=cone
position=-255 0 -190
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown11]
shape=cone
position=-255 14 -190
radius=14
topRadius=5
height=13
Object=maples28x13

[solid trunk12]
shape=cone
position=255 0 -195
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown12]
shape=cone
position=255 14 -195
radius=14
topRadius=5
height=13
Object=maples28x13

[solid trunk13]
shape=cone
position=-185 0 275
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown13]
shape=cone
position=-185 14 275
radius=14
topRadius=5
height=13
Object=maples28x13

[solid trunk14]
shape=cone
position=165 0 275
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown14]
shape=cone
position=165 14 275
radius=14
topRadius=5
height=13
Object=cherries28x13

// Mossy banks, which hide a mech to the waist.

[solid bank1]
shape=cone
position=-100 0 -80
radius=28
topRadius=6
height=6
material=canyon:bank

[solid bank2]
shape=cone
position=75 0 265
radius=28
topRadius=6
height=6
material=canyon:bank

[solid bank3]
shape=cone
position=-245 0 230
radius=28
topRadius=6
height=6
material=canyon:bank

[solid bank4]
shape=cone
position=215 0 -270
radius=28
topRadius=6
height=6
material=canyon:bank

// Boulders.

[solid boulder1]
shape=cone
position=-15 0 -140
radius=9
topRadius=6
height=11
Object=boulder18x11

[solid boulder2]
shape=cone
position=-10 0 255
radius=9
topRadius=6
height=11
Object=boulder18x11

[solid boulder3]
shape=cone
position=225 0 110
radius=9
topRadius=6
height=11
Object=boulder18x11

[solid boulder4]
shape=cone
position=-190 0 98
radius=9
topRadius=6
height=11
Object=boulder18x11
