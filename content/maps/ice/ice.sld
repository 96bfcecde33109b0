// The solids of `ice`. Positions are the centre of each base, and north is -Z.

// The crater: slabs thrown up round the blue ice at the centre.

[solid slab1]
shape=ramp
position=31 0 74
size=22 20 20
yaw=-157.5
Object=slab22x20x20

[solid slab2]
shape=ramp
position=74 0 31
size=20 13 16
yaw=-112.5
Object=slab20x13x16

[solid slab3]
shape=ramp
position=74 0 -31
size=22 26 22
yaw=-67.5
Object=slab22x26

[solid slab4]
shape=ramp
position=31 0 -74
size=20 15 16
yaw=-22.5
Object=slab20x15x16

[solid slab5]
shape=ramp
position=-31 0 -74
size=22 22 20
yaw=22.5
Object=slab22x22x20

[solid slab6]
shape=ramp
position=-74 0 -31
size=20 12 16
yaw=67.5
Object=slab20x12x16

[solid slab7]
shape=ramp
position=-74 0 31
size=22 28 22
yaw=112.5
Object=slab22x28

[solid slab8]
shape=ramp
position=-31 0 74
size=20 15 16
yaw=157.5
Object=slab20x15x16

// North-west: the icebreaker, locked in the floe.

[solid hull]
shape=block
position=-134.4 0 -146.6
size=36 22 110
yaw=-70
Object=hull

[solid stern]
shape=cylinder
position=-186.1 0 -127.8
radius=18
height=22
Object=stern

[solid bowstarboard]
shape=wedge
position=-59 0 -164.5
size=44 25 18
yaw=20
Object=bowstarboard

[solid bowport]
shape=wedge
position=-65.1 0 -181.4
size=18 25 44
yaw=110
Object=bowport

[solid house]
shape=block
position=-111.8 22 -154.8
size=30 21 44
yaw=-70
Object=house

[solid bridge]
shape=block
position=-102.4 43 -158.2
size=38 7 18
yaw=-70
Object=bridge

[solid funnel]
shape=block
position=-143.8 22 -143.2
size=14 36 16
yaw=-70
Object=funnel

[solid mast]
shape=cone
position=-104.3 50 -157.5
radius=3
topRadius=1
height=28
Object=mast

[solid cargo]
shape=block
position=-170.1 22 -133.6
size=24 8 22
yaw=-70
Object=cargo

[solid bowwave]
shape=ramp
position=-68.6 0 -147.1
size=22 11 16
yaw=30
Object=slab22x11x16

// North-east: the ice arch.

[solid archpier1]
shape=block
position=145.6 0 -225.9
size=24 30 20
yaw=15
Object=archpier

[solid archhaunch1]
shape=block
position=138.8 30 -224.1
size=26 20 18
yaw=15
Object=archhaunch

[solid archpier2]
shape=block
position=64.4 0 -204.1
size=24 30 20
yaw=-165
Object=archpier

[solid archhaunch2]
shape=block
position=71.2 30 -205.9
size=26 20 18
yaw=-165
Object=archhaunch

[solid archcrown]
shape=block
position=105 50 -215
size=76 14 18
yaw=15
Object=archcrown

// South-east: the research station.

[solid tower]
shape=cylinder
position=205 0 55
radius=11
height=30
Object=tower

[solid radome]
shape=cylinder
position=205 32 55
radius=17
height=20
Object=radome

[solid radomecap]
shape=cone
position=205 52 55
radius=15
topRadius=4
height=8
Object=radomecap

[solid gallery]
shape=cylinder
position=205 30 55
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
position=265 0 25
radius=11
height=12
Object=dome

[solid domecap1]
shape=cone
position=265 12 25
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
topRadius=6
height=135
Object=spire100x135

[solid fangtooth1]
shape=cone
position=-212 0 -285
radius=28
topRadius=3
height=80
Object=spire56x80

[solid fangtooth2]
shape=cone
position=-285 0 -228
radius=26
topRadius=3
height=66
Object=spire52x66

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
Object=spire72x96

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
position=160 0 -40
radius=10
topRadius=1.2
height=30
Object=spire20x30

[solid spire5]
shape=cone
position=60 0 -120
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
position=-285 0 -45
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
position=39.7 0 190.8
size=34 11 10
yaw=-60
Object=slab34x11x10

[solid ridge4]
shape=ramp
position=49.5 0 189.7
size=34 8 8
yaw=120
Object=slab34x8x8

[solid ridge5]
shape=ramp
position=152.5 0 -145.3
size=34 11 10
yaw=50
Object=slab34x11x10

[solid ridge6]
shape=ramp
position=148.2 0 -154.1
size=34 8 8
yaw=-130
Object=slab34x8x8

[solid ridge7]
shape=ramp
position=-210.4 0 -35.2
size=34 11 10
yaw=-70
Object=slab34x11x10

[solid ridge8]
shape=ramp
position=-200.6 0 -34.5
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
position=293.9 0 -24.7
size=34 11 10
yaw=10
Object=slab34x11x10

[solid ridge12]
shape=ramp
position=296.3 0 -34.3
size=34 8 8
yaw=-170
Object=slab34x8x8

// Snowdrifts, which hide a mech to the waist.

[solid snowdrift1]
shape=cone
position=-130 0 80
radius=36
topRadius=6
height=6
material=ice:snow

[solid snowdrift2]
shape=cone
position=290 0 285
radius=36
topRadius=6
height=6
material=ice:snow

[solid snowdrift3]
shape=cone
position=170 0 -295
radius=36
topRadius=6
height=6
material=ice:snow
