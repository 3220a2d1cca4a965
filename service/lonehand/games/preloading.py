"""Imported only by the process that workers are forked from, so that they share its memory."""

import gc
import importlib
import multiprocessing

multiprocessing.current_process().name = "Workers"  # Only the main one logs a plug-in's faults.
importlib.import_module("lonehand.games.files.replay")
gc.collect()
gc.freeze()  # A collector that visited these objects would make each worker copy them.
