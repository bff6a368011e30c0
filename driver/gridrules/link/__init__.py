"""The linker: from rule files to one logic program, with private names, binding, sub-grid scope and guards."""
