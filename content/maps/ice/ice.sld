// The solids of `ice`. Positions are the centre of each base, and north is -Z.

// The crater: slabs thrown up round the blue ice at the centre.

[solid slab1]
shape=ramp
position=31 0 74
size=20 11 14
yaw=-157.5
Object=slab20x11x14

[solid slab2]
shape=ramp
position=74 0 31
size=20 15 16
yaw=-112.5
Object=slab20x15x16

[solid slab3]
shape=ramp
position=74 0 -31
size=22 24 22
yaw=-67.5
Object=slab22x24

[solid slab4]
shape=ramp
position=31 0 -74
size=20 17 16
yaw=-22.5
Object=slab20x17x16

[solid slab5]
shape=ramp
position=-31 0 -74
size=20 12 14
yaw=22.5
Object=slab20x12x14

[solid slab6]
shape=ramp
position=-74 0 -31
size=20 10 14
yaw=67.5
Object=slab20x10x14

[solid slab7]
shape=ramp
position=-74 0 31
size=22 24 22
yaw=112.5
Object=slab22x24

[solid slab8]
shape=ramp
position=-31 0 74
size=20 17 16
yaw=157.5
Object=slab20x17x16

// North-west: the icebreaker, locked in the floe.

[solid hull]
shape=block
position=-156.7 0 -145.7
size=45 27.5 137.5
yaw=-70
Object=hull

[solid stern]
shape=cylinder
position=-221.4 0 -122.2
radius=22.5
height=27.5
Object=stern

[solid bowstarboard]
shape=wedge
position=-62.5 0 -168.1
size=55 31 22.5
yaw=20
Object=bowstarboard

[solid bowport]
shape=wedge
position=-70.1 0 -189.2
size=22.5 31 55
yaw=110
Object=bowport

[solid house]
shape=block
position=-128.6 27.5 -156
size=37.5 26.5 55
yaw=-70
Object=house

[solid bridge]
shape=block
position=-116.8 53.5 -160.3
size=47 9 22
yaw=-70
Object=bridge

[solid funnel]
shape=block
position=-168.5 27.5 -141.4
size=17.5 45 20
yaw=-70
Object=funnel

[solid mast]
shape=cone
position=-119.6 62 -159.2
radius=3.5
topRadius=1
height=35
Object=mast

[solid cargo]
shape=block
position=-201.4 27.5 -129.5
size=30 10 27
yaw=-70
Object=cargo

// North-east: the ice arch.

[solid archpier1]
shape=block
position=145.6 0 -225.9
size=23 30 19
yaw=15
Object=archpier

[solid archhaunch1]
shape=block
position=141.7 30 -224.8
size=24 12 18
yaw=15
Object=archhaunch

[solid archshoulder1]
shape=block
position=133 42 -222.5
size=28 10 17
yaw=15
Object=archshoulder

[solid archpier2]
shape=block
position=64.4 0 -204.1
size=23 30 19
yaw=-165
Object=archpier

[solid archhaunch2]
shape=block
position=68.3 30 -205.2
size=24 12 18
yaw=-165
Object=archhaunch

[solid archshoulder2]
shape=block
position=77 42 -207.5
size=28 10 17
yaw=-165
Object=archshoulder

[solid archcrown]
shape=block
position=105 51 -215
size=62 10 17
yaw=15
Object=archcrown

// South-east: the research station.

[solid tower]
shape=cylinder
position=185 0 25
radius=11
height=30
Object=tower

[solid radome]
shape=cylinder
position=185 32 25
radius=16
height=20
Object=radome

[solid radomecap]
shape=cone
position=185 52 25
radius=15
topRadius=4
height=8
Object=radomecap

[solid gallery]
shape=cylinder
position=185 30 25
radius=15
height=2
Object=gallery

[solid lab]
shape=block
position=150 0 95
size=16 15 44
yaw=75
Object=module

[solid quarters]
shape=block
position=250 0 115
size=16 15 44
yaw=-10
Object=module

[solid garage]
shape=block
position=165 0 175
size=16 15 44
yaw=100
Object=module

[solid dome1]
shape=cylinder
position=255 0 25
radius=11
height=12
Object=dome

[solid domecap1]
shape=cone
position=255 12 25
radius=10
topRadius=2
height=6
Object=domecap

[solid dome2]
shape=cylinder
position=100 0 205
radius=11
height=12
Object=dome

[solid domecap2]
shape=cone
position=100 12 205
radius=10
topRadius=2
height=6
Object=domecap

[solid aerial]
shape=cone
position=290 0 190
radius=4
topRadius=1
height=80
Object=aerial

[solid container1]
shape=block
position=85 0 130
size=8 8 18
yaw=30
Object=container

[solid container2]
shape=block
position=225 0 185
size=8 8 18
yaw=-20
Object=container

// Shelves, each with two ramps of packed snow.

[solid westshelf]
shape=block
position=-215 0 105
size=90 13 76
Object=shelf90x13x76

[solid westshelframp1]
shape=ramp
position=-148 0 105
size=28 13 44
yaw=90
Object=drift28x13x44

[solid westshelframp2]
shape=ramp
position=-215 0 45
size=28 13 44
yaw=-180
Object=drift28x13x44

[solid eastshelf]
shape=block
position=235 0 -115
size=76 13 70
Object=shelf76x13x70

[solid eastshelframp1]
shape=ramp
position=175 0 -115
size=28 13 44
yaw=-90
Object=drift28x13x44

[solid eastshelframp2]
shape=ramp
position=235 0 -58
size=28 13 44
Object=drift28x13x44

[solid southshelf]
shape=block
position=-55 0 265
size=70 13 56
Object=shelf70x13x56

[solid southshelframp1]
shape=ramp
position=2 0 265
size=28 13 44
yaw=90
Object=drift28x13x44

[solid southshelframp2]
shape=ramp
position=-112 0 265
size=28 13 44
yaw=-90
Object=drift28x13x44

// Bergs. The Fang, behind the ship, is the tallest.

[solid fang]
shape=cone
position=-255 0 -265
radius=50
topRadius=5
height=135
Object=greatspire100x135

[solid fangtooth1]
shape=cone
position=-212 0 -285
radius=28
topRadius=3
height=80
Object=greatspire56x80

[solid fangtooth2]
shape=cone
position=-285 0 -228
radius=26
topRadius=3
height=66
Object=greatspire52x66

[solid pinnacle1]
shape=cone
position=-232 13 115
radius=10
topRadius=1.2
height=30
Object=spire20x30

[solid pinnacle2]
shape=cone
position=245 13 -125
radius=10
topRadius=1.2
height=30
Object=spire20x30

[solid spire1]
shape=cone
position=-265 0 262
radius=36
topRadius=4.3
height=96
Object=greatspire72x96

[solid spire2]
shape=cone
position=-165 0 20
radius=10
topRadius=1.2
height=30
Object=spire20x30

[solid spire3]
shape=cone
position=-95 0 150
radius=10
topRadius=1.2
height=30
Object=spire20x30

[solid spire4]
shape=cone
position=130 0 -50
radius=10
topRadius=1.2
height=30
Object=spire20x30

[solid spire5]
shape=cone
position=60 0 -115
radius=10
topRadius=1.2
height=30
Object=spire20x30

[solid spire6]
shape=cone
position=110 0 290
radius=14
topRadius=1.7
height=40
Object=spire28x40

[solid berg1]
shape=ramp
position=-55 0 -285
size=46 62 60
yaw=70
Object=slab46x62x60

[solid berg2]
shape=ramp
position=262 0 -265
size=50 74 64
yaw=-50
Object=slab50x74x64

[solid berg3]
shape=ramp
position=-285 0 -30
size=36 48 48
yaw=150
Object=slab36x48x48

[solid berg4]
shape=ramp
position=215 0 280
size=34 24 36
yaw=-110
Object=slab34x24x36

// Pressure ridges: two slabs, back to back.

[solid ridge1]
shape=ramp
position=-149.7 0 200.4
size=34 11 10
yaw=25
Object=slab34x11x10

[solid ridge2]
shape=ramp
position=-149.9 0 190.5
size=34 8 8
yaw=-155
Object=slab34x8x8

[solid ridge3]
shape=ramp
position=29.7 0 203.9
size=34 11 10
yaw=-80
Object=slab34x11x10

[solid ridge4]
shape=ramp
position=39.3 0 206.3
size=34 8 8
yaw=100
Object=slab34x8x8

[solid ridge5]
shape=ramp
position=124.5 0 -145.3
size=34 11 10
yaw=50
Object=slab34x11x10

[solid ridge6]
shape=ramp
position=120.2 0 -154.1
size=34 8 8
yaw=-130
Object=slab34x8x8

[solid ridge7]
shape=ramp
position=-220.4 0 -40.2
size=34 11 10
yaw=-70
Object=slab34x11x10

[solid ridge8]
shape=ramp
position=-210.6 0 -39.5
size=34 8 8
yaw=110
Object=slab34x8x8

[solid ridge9]
shape=ramp
position=29.6 0 -272.2
size=34 11 10
yaw=80
Object=slab34x11x10

[solid ridge10]
shape=ramp
position=21.4 0 -277.7
size=34 8 8
yaw=-100
Object=slab34x8x8

[solid ridge11]
shape=ramp
position=304.6 0 -42.2
size=34 11 10
yaw=80
Object=slab34x11x10

[solid ridge12]
shape=ramp
position=296.4 0 -47.7
size=34 8 8
yaw=-100
Object=slab34x8x8

// Snowdrifts, which hide a mech to the waist.

[solid snowdrift1]
shape=cone
position=-125 0 70
radius=30
topRadius=6
height=6
material=ice:snow

[solid snowdrift2]
shape=cone
position=120 0 -5
radius=30
topRadius=6
height=6
material=ice:snow

[solid snowdrift3]
shape=cone
position=290 0 285
radius=30
topRadius=6
height=6
material=ice:snow

[solid snowdrift4]
shape=cone
position=170 0 -295
radius=30
topRadius=6
height=6
material=ice:snow
