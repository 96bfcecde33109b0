// Positions are the centre of each base, and north is -Z.

[solid northeast-pagoda]
shape=block
position=105 0 -105
size=26 44 26
Object=pagoda

[solid northwest-pagoda]
shape=block
position=-105 0 -105
size=26 44 26
Object=pagoda

[solid southeast-pagoda]
shape=block
position=105 0 105
size=26 44 26
Object=pagoda

[solid southwest-pagoda]
shape=block
position=-105 0 105
size=26 44 26
Object=pagoda

[solid northeast-screen]
shape=block
position=52 0 -52
size=30 12 4
yaw=-45
Object=screen

[solid northwest-screen]
shape=block
position=-52 0 -52
size=30 12 4
yaw=45
Object=screen

[solid southeast-screen]
shape=block
position=52 0 52
size=30 12 4
yaw=45
Object=screen

[solid southwest-screen]
shape=block
position=-52 0 52
size=30 12 4
yaw=-45
Object=screen

// A gate is two posts, and a lintel that mechs walk under.

[solid north-post1]
shape=cylinder
position=-20 0 -88
radius=2
height=22
Object=post

[solid north-post2]
shape=cylinder
position=20 0 -88
radius=2
height=22
Object=post

[solid north-lintel]
shape=block
position=0 22 -88
size=56 8 4
Object=lintel

[solid south-post1]
shape=cylinder
position=-20 0 88
radius=2
height=22
Object=post

[solid south-post2]
shape=cylinder
position=20 0 88
radius=2
height=22
Object=post

[solid south-lintel]
shape=block
position=0 22 88
size=56 8 4
Object=lintel

[solid east-post1]
shape=cylinder
position=88 0 -20
radius=2
height=22
Object=post

[solid east-post2]
shape=cylinder
position=88 0 20
radius=2
height=22
Object=post

[solid east-lintel]
shape=block
position=88 22 0
size=56 8 4
yaw=90
Object=lintel

[solid west-post1]
shape=cylinder
position=-88 0 -20
radius=2
height=22
Object=post

[solid west-post2]
shape=cylinder
position=-88 0 20
radius=2
height=22
Object=post

[solid west-lintel]
shape=block
position=-88 22 0
size=56 8 4
yaw=90
Object=lintel
