[model]
like=warden
title=Lamplighter
description=A Warden that gives up its rear lasers for speed, and fires amber bolts.
tons=60
without=LeftRearLaser RightRearLaser

[drive]
topSpeed=33

[subsystem LeftPPC]
color=#ffb040

[subsystem RightPPC]
color=#ffb040
