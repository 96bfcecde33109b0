// What walls stop, and what shots strike. Positions are the centre of each solid's base.

[body]
radius=3.2
height=10

[solid torso]
shape=block
position=0 5.8 0
size=4.4 3.8 4.2
dzone=torso
twists=yes

[solid leftarm]
shape=block
position=-3.1 6.8 -0.6
size=1.8 2.8 4.4
dzone=leftarm
twists=yes

[solid rightarm]
shape=block
position=3.1 6.8 -0.6
size=1.8 2.8 4.4
dzone=rightarm
twists=yes

[solid hip]
shape=cylinder
position=0 4.4 0
radius=1.4
height=1.4
dzone=hip

[solid leftleg]
shape=block
position=-1.7 0 0.2
size=1.8 5.8 2.8
dzone=leftleg

[solid rightleg]
shape=block
position=1.7 0 0.2
size=1.8 5.8 2.8
dzone=rightleg
