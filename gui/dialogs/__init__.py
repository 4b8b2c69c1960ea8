"""Windows of their own. None is modal, so none interrupts a run."""
