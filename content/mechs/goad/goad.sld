// What walls stop, and what shots strike. Positions are the centre of each solid's base.

[body]
radius=3.4
height=8.5

[solid torso]
shape=block
position=0 5 0.3
size=3.8 3 5
dzone=torso
twists=yes

[solid nose]
shape=block
position=0 4.9 -3
size=2.2 1.7 1.6
dzone=torso
twists=yes

[solid leftarm]
shape=block
position=-3 6.2 0.4
size=2.2 1.9 2.4
dzone=leftarm
twists=yes

[solid rightarm]
shape=block
position=3 6.2 0.4
size=2.2 1.9 2.4
dzone=rightarm
twists=yes

[solid leftgun]
shape=block
position=-3.3 5.5 -1.5
size=1.2 1.2 5.4
dzone=leftarm
twists=yes

[solid rightgun]
shape=block
position=3.3 5.5 -1.5
size=1.2 1.2 5.4
dzone=rightarm
twists=yes

[solid hip]
shape=cylinder
position=0 3.7 0
radius=1.4
height=1.3
dzone=hip

[solid leftleg]
shape=block
position=-2 0 0.5
size=1.5 5 3.2
dzone=leftleg

[solid rightleg]
shape=block
position=2 0 0.5
size=1.5 5 3.2
dzone=rightleg
