"""The stated limits on input. Each is refused at once, with a message."""

MAX_SIDE = 400
# Leaves clingo's 32-bit integers room for sums of clues.
MAX_NUMBER = 1_000_000
MAX_INSTANCE_BYTES = 16 * 2**20
MAX_FILE_BYTES = 256 * 2**20
MAX_RULE_FILE_BYTES = 2**20
MAX_STATEMENT_CHARS = 20_000
MAX_OPERATORS = 500
MAX_POOL_EXPANSION = 10_000
MAX_NESTING = 50
MAX_LISTED_RULES = 200
MAX_USES = 5_000
FORMAT_VERSION = 1
