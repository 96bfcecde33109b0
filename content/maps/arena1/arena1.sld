// The solids of `arena1`. Positions are the centre of each base, and north is -Z.

// The stage, with a ramp and a hanging screen on each side.

[solid stage]
shape=block
position=0 0 0
size=76 7 76
material=arena1:white
top=arena1:tile
Object=stage

[solid southramp]
shape=ramp
position=0 0 52
size=32 7 28
material=arena1:white
top=arena1:track
Object=ramp

[solid southscreen]
shape=block
position=0 76 22
size=48 26 4
Object=hanging

[solid eastramp]
shape=ramp
position=52 0 0
size=32 7 28
yaw=90
material=arena1:white
top=arena1:track
Object=ramp

[solid eastscreen]
shape=block
position=22 76 0
size=48 26 4
yaw=90
Object=hanging

[solid northramp]
shape=ramp
position=0 0 -52
size=32 7 28
yaw=180
material=arena1:white
top=arena1:track
Object=ramp

[solid northscreen]
shape=block
position=0 76 -22
size=48 26 4
yaw=180
Object=hanging

[solid westramp]
shape=ramp
position=-52 0 0
size=32 7 28
yaw=-90
material=arena1:white
top=arena1:track
Object=ramp

[solid westscreen]
shape=block
position=-22 76 0
size=48 26 4
yaw=-90
Object=hanging

// The south side: a wall that screens the stage, and a deck with a ramp at each end.

[solid southwall]
shape=block
position=0 0 130
size=56 15 8
Object=wall

[solid southdeck]
shape=block
position=0 0 222
size=60 7 32
material=arena1:white
top=arena1:tile
Object=deck

[solid southdeckrampa]
shape=ramp
position=44 0 222
size=32 7 28
yaw=90
material=arena1:white
top=arena1:track
Object=ramp

[solid southdeckrampb]
shape=ramp
position=-44 0 222
size=32 7 28
yaw=-90
material=arena1:white
top=arena1:track
Object=ramp

// The east side: a wall that screens the stage, and a deck with a ramp at each end.

[solid eastwall]
shape=block
position=130 0 0
size=56 15 8
yaw=90
Object=wall

[solid eastdeck]
shape=block
position=222 0 0
size=60 7 32
yaw=90
material=arena1:white
top=arena1:tile
Object=deck

[solid eastdeckrampa]
shape=ramp
position=222 0 -44
size=32 7 28
yaw=180
material=arena1:white
top=arena1:track
Object=ramp

[solid eastdeckrampb]
shape=ramp
position=222 0 44
size=32 7 28
material=arena1:white
top=arena1:track
Object=ramp

// The north side: a wall that screens the stage, and a deck with a ramp at each end.

[solid northwall]
shape=block
position=0 0 -130
size=56 15 8
yaw=180
Object=wall

[solid northdeck]
shape=block
position=0 0 -222
size=60 7 32
yaw=180
material=arena1:white
top=arena1:tile
Object=deck

[solid northdeckrampa]
shape=ramp
position=-44 0 -222
size=32 7 28
yaw=-90
material=arena1:white
top=arena1:track
Object=ramp

[solid northdeckrampb]
shape=ramp
position=44 0 -222
size=32 7 28
yaw=90
material=arena1:white
top=arena1:track
Object=ramp

// The west side: a wall that screens the stage, and a deck with a ramp at each end.

[solid westwall]
shape=block
position=-130 0 0
size=56 15 8
yaw=-90
Object=wall

[solid westdeck]
shape=block
position=-222 0 0
size=60 7 32
yaw=-90
material=arena1:white
top=arena1:tile
Object=deck

[solid westdeckrampa]
shape=ramp
position=-222 0 44
size=32 7 28
material=arena1:white
top=arena1:track
Object=ramp

[solid westdeckrampb]
shape=ramp
position=-222 0 -44
size=32 7 28
yaw=180
material=arena1:white
top=arena1:track
Object=ramp

// The green quarter, to the south-east, and its hammer.

[solid greenpost]
shape=cylinder
position=33 7 33
radius=5
height=14
material=arena1:green
Object=post

[solid greencone]
shape=cone
position=66 0 66
radius=9
height=16
topRadius=3
material=arena1:green
top=arena1:glow
Object=cone

[solid greenbarrier]
shape=block
position=122 0 122
size=36 13 7
yaw=45
Object=greenbarrier

[solid greenshielda]
shape=block
position=104 0 198
size=36 13 7
Object=greenbarrier

[solid greenshieldb]
shape=block
position=198 0 104
size=36 13 7
yaw=90
Object=greenbarrier

[solid greenbumpera]
shape=cylinder
position=52 0 168
radius=7
height=8
material=arena1:green
top=arena1:track
Object=puck

[solid greenbumperb]
shape=cylinder
position=168 0 52
radius=7
height=8
material=arena1:green
top=arena1:track
Object=puck

[solid greenbumperc]
shape=cylinder
position=152 0 236
radius=7
height=14
material=arena1:green
top=arena1:track
Object=bumper

[solid greenbumperd]
shape=cylinder
position=236 0 152
radius=7
height=14
material=arena1:green
top=arena1:track
Object=bumper

[solid greencorner]
shape=wedge
position=255 0 255
size=50 14 50
yaw=180
material=arena1:white
top=arena1:green
Object=corner

[solid greenplinth]
shape=cylinder
position=190 0 190
radius=15
height=14
Object=greenplinth

[solid haft]
shape=cylinder
position=190 14 190
radius=4
height=58
material=arena1:white
Object=haft

[solid hammerhead]
shape=block
position=190 72 190
size=46 25 22
yaw=45
Object=hammerhead

// The red quarter, to the north-east, and its sword.

[solid redpost]
shape=cylinder
position=33 7 -33
radius=5
height=14
material=arena1:red
Object=post

[solid redcone]
shape=cone
position=66 0 -66
radius=9
height=16
topRadius=3
material=arena1:red
top=arena1:glow
Object=cone

[solid redbarrier]
shape=block
position=122 0 -122
size=36 13 7
yaw=135
Object=redbarrier

[solid redshielda]
shape=block
position=198 0 -104
size=36 13 7
yaw=90
Object=redbarrier

[solid redshieldb]
shape=block
position=104 0 -198
size=36 13 7
yaw=180
Object=redbarrier

[solid redbumpera]
shape=cylinder
position=168 0 -52
radius=7
height=8
material=arena1:red
top=arena1:track
Object=puck

[solid redbumperb]
shape=cylinder
position=52 0 -168
radius=7
height=8
material=arena1:red
top=arena1:track
Object=puck

[solid redbumperc]
shape=cylinder
position=236 0 -152
radius=7
height=14
material=arena1:red
top=arena1:track
Object=bumper

[solid redbumperd]
shape=cylinder
position=152 0 -236
radius=7
height=14
material=arena1:red
top=arena1:track
Object=bumper

[solid redcorner]
shape=wedge
position=255 0 -255
size=50 14 50
yaw=-90
material=arena1:white
top=arena1:red
Object=corner

[solid redplinth]
shape=cylinder
position=190 0 -190
radius=15
height=14
Object=redplinth

[solid blade]
shape=block
position=190 14 -190
size=15 58 4
yaw=135
Object=blade

[solid guard]
shape=block
position=190 72 -190
size=44 7 7
yaw=135
material=arena1:red
Object=guard

[solid grip]
shape=cylinder
position=190 79 -190
radius=3.5
height=24
Object=grip

// The gold quarter, to the north-west, and its cup.

[solid goldpost]
shape=cylinder
position=-33 7 -33
radius=5
height=14
material=arena1:gold
Object=post

[solid goldcone]
shape=cone
position=-66 0 -66
radius=9
height=16
topRadius=3
material=arena1:gold
top=arena1:glow
Object=cone

[solid goldbarrier]
shape=block
position=-122 0 -122
size=36 13 7
yaw=-135
Object=goldbarrier

[solid goldshielda]
shape=block
position=-104 0 -198
size=36 13 7
yaw=180
Object=goldbarrier

[solid goldshieldb]
shape=block
position=-198 0 -104
size=36 13 7
yaw=-90
Object=goldbarrier

[solid goldbumpera]
shape=cylinder
position=-52 0 -168
radius=7
height=8
material=arena1:gold
top=arena1:track
Object=puck

[solid goldbumperb]
shape=cylinder
position=-168 0 -52
radius=7
height=8
material=arena1:gold
top=arena1:track
Object=puck

[solid goldbumperc]
shape=cylinder
position=-152 0 -236
radius=7
height=14
material=arena1:gold
top=arena1:track
Object=bumper

[solid goldbumperd]
shape=cylinder
position=-236 0 -152
radius=7
height=14
material=arena1:gold
top=arena1:track
Object=bumper

[solid goldcorner]
shape=wedge
position=-255 0 -255
size=50 14 50
material=arena1:white
top=arena1:gold
Object=corner

[solid goldplinth]
shape=cylinder
position=-190 0 -190
radius=15
height=14
Object=goldplinth

[solid cupfoot]
shape=cone
position=-190 14 -190
radius=13
height=36
topRadius=3
material=arena1:gold

[solid bowla]
shape=cylinder
position=-190 50 -190
radius=8
height=6
material=arena1:gold

[solid bowlb]
shape=cylinder
position=-190 56 -190
radius=14
height=7
material=arena1:gold

[solid bowlc]
shape=cylinder
position=-190 63 -190
radius=19
height=9
material=arena1:gold

[solid bowld]
shape=cylinder
position=-190 72 -190
radius=22
height=16
material=arena1:gold
Object=brim

[solid flame]
shape=cone
position=-190 88 -190
radius=13
height=26
topRadius=0.5
material=arena1:fire
Object=flame

// The blue quarter, to the south-west, and its trident.

[solid bluepost]
shape=cylinder
position=-33 7 33
radius=5
height=14
material=arena1:blue
Object=post

[solid bluecone]
shape=cone
position=-66 0 66
radius=9
height=16
topRadius=3
material=arena1:blue
top=arena1:glow
Object=cone

[solid bluebarrier]
shape=block
position=-122 0 122
size=36 13 7
yaw=-45
Object=bluebarrier

[solid blueshielda]
shape=block
position=-198 0 104
size=36 13 7
yaw=-90
Object=bluebarrier

[solid blueshieldb]
shape=block
position=-104 0 198
size=36 13 7
Object=bluebarrier

[solid bluebumpera]
shape=cylinder
position=-168 0 52
radius=7
height=8
material=arena1:blue
top=arena1:track
Object=puck

[solid bluebumperb]
shape=cylinder
position=-52 0 168
radius=7
height=8
material=arena1:blue
top=arena1:track
Object=puck

[solid bluebumperc]
shape=cylinder
position=-236 0 152
radius=7
height=14
material=arena1:blue
top=arena1:track
Object=bumper

[solid bluebumperd]
shape=cylinder
position=-152 0 236
radius=7
height=14
material=arena1:blue
top=arena1:track
Object=bumper

[solid bluecorner]
shape=wedge
position=-255 0 255
size=50 14 50
yaw=90
material=arena1:white
top=arena1:blue
Object=corner

[solid blueplinth]
shape=cylinder
position=-190 0 190
radius=15
height=14
Object=blueplinth

[solid staff]
shape=cylinder
position=-190 14 190
radius=4
height=48
material=arena1:white
Object=haft

[solid crossbar]
shape=block
position=-190 62 190
size=44 7 7
yaw=-45
material=arena1:blue
Object=guard

[solid pronga]
shape=cone
position=-203 69 177
radius=4
height=32
topRadius=0.5
material=arena1:blue
Object=prong

[solid prongb]
shape=cone
position=-190 69 190
radius=4
height=44
topRadius=0.5
material=arena1:blue
Object=midprong

[solid prongc]
shape=cone
position=-177 69 203
radius=4
height=32
topRadius=0.5
material=arena1:blue
Object=prong
