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
position=-3.2 7.6 0.1
size=2 2 3
dzone=leftarm
twists=yes

[solid leftgun]
shape=block
position=-3.1 6.4 -1.2
size=1.3 1.3 5.6
dzone=leftarm
twists=yes

[solid rightarm]
shape=block
position=3.2 7.6 0.1
size=2 2 3
dzone=rightarm
twists=yes

[solid rightgun]
shape=block
position=3.1 6.4 -1.2
size=1.3 1.3 5.6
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
position=-1.7 0 0.5
size=1.7 5.8 3.4
dzone=leftleg

[solid rightleg]
shape=block
position=1.7 0 0.5
size=1.7 5.8 3.4
dzone=rightleg
