"""Worker processes. Grounding ignores signals, so a limit can only be kept by a process that can be killed."""
