// What walls stop, and what shots strike. Positions are the centre of each solid's base.

[body]
radius=4.3
height=12.5

[solid torso]
shape=block
position=0 6.1 0
size=5.8 5.4 5
dzone=torso
twists=yes

[solid leftarm]
shape=block
position=-4.05 8.4 0.1
size=2.3 4 3.8
dzone=leftarm
twists=yes

[solid rightarm]
shape=block
position=4.05 8.4 0.1
size=2.3 4 3.8
dzone=rightarm
twists=yes

[solid leftgun]
shape=block
position=-4.1 6.4 -1.3
size=1.9 2 6.2
dzone=leftarm
twists=yes

[solid rightgun]
shape=block
position=4.1 6.4 -1.3
size=1.9 2 6.2
dzone=rightarm
twists=yes

[solid hip]
shape=cylinder
position=0 4.3 0
radius=1.6
height=1.8
dzone=hip

[solid leftleg]
shape=block
position=-2.15 0 -0.4
size=2.3 6.1 3.4
dzone=leftleg

[solid rightleg]
shape=block
position=2.15 0 -0.4
size=2.3 6.1 3.4
dzone=rightleg
