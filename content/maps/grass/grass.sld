[solid stone0]
shape=block
position=29 0 69
size=22 20 8
yaw=22.5

[solid stone1]
shape=block
position=69 0 29
size=22 20 8
yaw=67.5

[solid stone2]
shape=block
position=69 0 -29
size=22 20 8
yaw=112.5

[solid stone3]
shape=block
position=29 0 -69
size=22 20 8
yaw=157.5

[solid stone4]
shape=block
position=-29 0 -69
size=22 20 8
yaw=202.5

[solid stone5]
shape=block
position=-69 0 -29
size=22 20 8
yaw=247.5

[solid stone6]
shape=block
position=-69 0 29
size=22 20 8
yaw=292.5

[solid stone7]
shape=block
position=-29 0 69
size=22 20 8
yaw=337.5

[solid hill]
shape=cone
position=250 0 -230
radius=90
topRadius=30
height=16

[solid ramp]
shape=ramp
position=-250 0 120
size=30 10 50

[solid mesa]
shape=block
position=-250 0 65
size=60 10 60

[solid tower]
shape=cylinder
position=200 0 200
radius=14
height=50

[solid crag]
shape=wedge
position=-150 0 -220
size=70 24 50
yaw=20
