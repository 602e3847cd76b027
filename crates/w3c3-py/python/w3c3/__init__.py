"""How related two words, phrases or texts are, and why, from an index of a Wikipedia dump.

>>> import w3c3
>>> index = w3c3.demo()  # a toy; w3c3.build makes a real index, and w3c3.Index opens one
>>> index.relatedness("tiger", "lion").w3c3 > index.relatedness("tiger", "piano").w3c3
True
>>> index.coals.matrix(["tiger", "piano"], ["lion", "violin", "zzyzx"]).shape
(2, 3)
"""

from ._w3c3 import *
from ._w3c3 import __all__ as __all__
