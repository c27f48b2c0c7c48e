"""Many tables of bots at one room, to learn how much it can carry."""

from mehfil.kit.load.crowd import Crowd, gather_crowd
from mehfil.kit.load.plan import Plan
from mehfil.kit.load.tally import Report

__all__ = ["Crowd", "Plan", "Report", "gather_crowd"]
