// What walls stop, and what shots strike. Positions are the centre of each solid's base.

[body]
radius=3.3
height=10

[solid torso]
shape=block
position=0 5.5 0
size=3.5 2.9 4.2
dzone=torso
twists=yes

[solid leftarm]
shape=block
position=-3 6.8 0.2
size=2.5 3.3 4
dzone=leftarm
twists=yes

[solid rightarm]
shape=block
position=3 6.8 0.2
size=2.5 3.3 4
dzone=rightarm
twists=yes

[solid hip]
shape=cylinder
position=0 4.1 0
radius=1.3
height=1.4
dzone=hip

[solid leftleg]
shape=block
position=-1.5 0 -0.4
size=1.6 5.5 2.8
dzone=leftleg

[solid rightleg]
shape=block
position=1.5 0 -0.4
size=1.6 5.5 2.8
dzone=rightleg
