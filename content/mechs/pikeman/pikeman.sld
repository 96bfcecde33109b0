// What walls stop, and what shots strike. Positions are the centre of each solid's base.

[body]
radius=3.3
height=11.5

[solid torso]
shape=block
position=0 6.3 0.1
size=3.8 4 3.8
dzone=torso
twists=yes

[solid head]
shape=block
position=0 10.3 -0.3
size=1.4 1.1 2.2
dzone=torso
twists=yes

[solid leftarm]
shape=block
position=-3 6.6 0
size=2 4.4 3
dzone=leftarm
twists=yes

[solid leftgun]
shape=block
position=-2.8 7.4 -2.3
size=1 1 1.7
dzone=leftarm
twists=yes

[solid rightarm]
shape=block
position=2.8 7.1 0.5
size=1.8 2.8 4.4
dzone=rightarm
twists=yes

[solid rightgun]
shape=block
position=2.8 7.35 -4.6
size=0.9 1.1 5.9
dzone=rightarm
twists=yes

[solid hip]
shape=cylinder
position=0 4.9 0
radius=1.3
height=1.4
dzone=hip

[solid leftleg]
shape=block
position=-1.5 0 -0.4
size=1.6 6.3 3
dzone=leftleg

[solid rightleg]
shape=block
position=1.5 0 -0.4
size=1.6 6.3 3
dzone=rightleg
