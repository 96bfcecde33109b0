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

[solid northwestwood]
shape=cone
position=-162 76 -194
radius=23
topRadius=13
height=16
Object=maples46x16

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

[solid northeastwood]
shape=cone
position=162 82 -186
radius=23
topRadius=13
height=16
Object=cherries46x16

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

[solid southwestwood]
shape=cone
position=-183 42 182
radius=27
topRadius=15
height=19
Object=cherries54x19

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

[solid southeastwood]
shape=cone
position=188 42 187
radius=27
topRadius=15
height=19
Object=maples54x19

// North: the viaduct, from crag to crag.

[solid pier1]
shape=block
position=-99 0 -190
size=11 36 14
Object=pier

[solid spandrel1]
shape=block
position=-99 36 -190
size=26 16 12
Object=spandrel

[solid pier2]
shape=block
position=-33 0 -190
size=11 36 14
Object=pier

[solid spandrel2]
shape=block
position=-33 36 -190
size=26 16 12
Object=spandrel

[solid pier3]
shape=block
position=33 0 -190
size=11 36 14
Object=pier

[solid spandrel3]
shape=block
position=33 36 -190
size=26 16 12
Object=spandrel

[solid pier4]
shape=block
position=99 0 -190
size=11 36 14
Object=pier

[solid spandrel4]
shape=block
position=99 36 -190
size=26 16 12
Object=spandrel

[solid deck]
shape=block
position=0 51 -190
size=250 9 15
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
radius=14
topRadius=1
height=9
Object=roof28x9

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
topRadius=12
height=7
Object=roof48x7

[solid eaves2]
shape=cone
position=172 41 -15
radius=21.5
topRadius=10.6
height=7
Object=roof43x7

[solid eaves3]
shape=cone
position=172 55 -15
radius=19
topRadius=9.2
height=7
Object=roof38x7

[solid eaves4]
shape=cone
position=172 69 -15
radius=16.5
topRadius=7.8
height=7
Object=roof33x7

[solid eaves5]
shape=cone
position=172 83 -15
radius=14
topRadius=1.5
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
position=19 0 66
radius=2.6
height=28
Object=gatepost

[solid gatepost2]
shape=cylinder
position=-19 0 66
radius=2.6
height=28
Object=gatepost

[solid gatebeam1]
shape=block
position=0 23 66
size=54 9 4
Object=gatebeam

[solid gatepost3]
shape=cylinder
position=19 0 -66
radius=2.6
height=28
Object=gatepost

[solid gatepost4]
shape=cylinder
position=-19 0 -66
radius=2.6
height=28
Object=gatepost

[solid gatebeam2]
shape=block
position=0 23 -66
size=54 9 4
Object=gatebeam

[solid lantern1]
shape=cone
position=40 0 32
radius=5.5
topRadius=4
height=17
Object=greatlantern

[solid lantern2]
shape=cone
position=-40 0 32
radius=5.5
topRadius=4
height=17
Object=greatlantern

[solid lantern3]
shape=cone
position=40 0 -32
radius=5.5
topRadius=4
height=17
Object=greatlantern

[solid lantern4]
shape=cone
position=-40 0 -32
radius=5.5
topRadius=4
height=17
Object=greatlantern

[solid ruin1]
shape=block
position=-78 0 0
size=24 11 6
yaw=90
Object=ruin

[solid ruin2]
shape=block
position=75 0 55
size=24 11 6
yaw=55
Object=ruin

[solid ruin3]
shape=block
position=-70 0 -95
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
radius=17
topRadius=8.5
height=13.6
Object=maples34x13.6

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
radius=15
topRadius=7.5
height=12
Object=cherries30x12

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
radius=15
topRadius=7.5
height=12
Object=maples30x12

[solid karst4]
shape=cone
position=265 0 85
radius=17
topRadius=12.2
height=62
Object=karst34x62

[solid karstwood4]
shape=cone
position=265 62 85
radius=17
topRadius=8.5
height=13.6
Object=cherries34x13.6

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
topRadius=7
height=11.2
Object=maples28x11.2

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
radius=13
topRadius=6.5
height=10.4
Object=maples26x10.4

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
radius=13
topRadius=6.5
height=10.4
Object=cherries26x10.4

// Buttresses of the gorge, half in its walls.

[solid buttress1]
shape=cylinder
position=-330 0 -5
radius=48
height=44
Object=terrace96x44

[solid buttress2]
shape=cylinder
position=330 0 -10
radius=44
height=44
Object=terrace88x44

[solid buttress3]
shape=cylinder
position=-330 0 -330
radius=85
height=60
Object=terrace170x60

[solid buttress4]
shape=cylinder
position=330 0 -330
radius=85
height=60
Object=terrace170x60

[solid buttress5]
shape=cylinder
position=-330 0 330
radius=85
height=44
Object=terrace170x44

[solid buttress6]
shape=cylinder
position=330 0 330
radius=85
height=44
Object=terrace170x44

[solid buttress7]
shape=cylinder
position=-330 0 190
radius=36
height=32
Object=terrace72x32

[solid buttress8]
shape=cylinder
position=330 0 185
radius=36
height=32
Object=terrace72x32

// Old trees, whose crowns a mech walks under.

[solid trunk1]
shape=cone
position=-118 0 135
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown1]
shape=cone
position=-118 14 135
radius=14
topRadius=8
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
topRadius=8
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
topRadius=8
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
topRadius=8
height=13
Object=maples28x13

[solid trunk5]
shape=cone
position=-85 0 55
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown5]
shape=cone
position=-85 14 55
radius=14
topRadius=8
height=13
Object=maples28x13

[solid trunk6]
shape=cone
position=95 0 -85
radius=2.4
topRadius=1.6
height=15
Object=trunk

[solid crown6]
shape=cone
position=95 14 -85
radius=14
topRadius=8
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
topRadius=8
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
topRadius=8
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
topRadius=8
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
topRadius=8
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
topRadius=8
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
topRadius=8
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
topRadius=8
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
topRadius=8
height=13
Object=cherries28x13

// Boulders.

[solid boulder1]
shape=cone
position=-22 0 -125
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
position=-205 0 95
radius=9
topRadius=6
height=11
Object=boulder18x11

[solid boulder5]
shape=cone
position=0 0 -255
radius=9
topRadius=6
height=11
Object=boulder18x11
