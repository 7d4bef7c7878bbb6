"""The windows that every layout must fit, as width and height."""

UPRIGHT = [(320, 568), (375, 553), (360, 640), (390, 664), (600, 900), (768, 950)]
SIDEWAYS = [(568, 320), (640, 300), (667, 331), (844, 340), (960, 500), (1024, 600), (1024, 768)]
LAPTOPS = [(1280, 580), (1366, 768)]
SIZES = UPRIGHT + SIDEWAYS + LAPTOPS
