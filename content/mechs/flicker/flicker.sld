// What walls stop, and what shots strike. Positions are the centre of each solid's base.

[body]
radius=2.3
height=7.5

[solid torso]
shape=block
position=0 5 -0.2
size=2.4 2.4 4.4
dzone=torso
twists=yes

[solid rack]
shape=block
position=1.05 6.6 0
size=1.1 1.1 1.7
dzone=torso
twists=yes

[solid leftarm]
shape=block
position=-1.9 5.4 -0.4
size=1.4 1.4 3.4
dzone=leftarm
twists=yes

[solid rightarm]
shape=block
position=1.9 5.4 -0.4
size=1.4 1.4 3.4
dzone=rightarm
twists=yes

[solid hip]
shape=cylinder
position=0 3.9 0
radius=0.9
height=1.1
dzone=hip

[solid leftleg]
shape=block
position=-1.15 0 0.45
size=1.1 5 2.3
dzone=leftleg

[solid rightleg]
shape=block
position=1.15 0 0.45
size=1.1 5 2.3
dzone=rightleg
