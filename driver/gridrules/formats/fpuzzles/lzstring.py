"""lz-string's Base64 form: LZW over UTF-16 units, with codes that grow in width and stand least bit first."""

from gridrules.base.errors import InputError, quote
from gridrules.base.limits import MAX_INSTANCE_BYTES

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
# Its form for URLs has a minus for the slash.
_BITS = {char: f"{index:06b}" for index, char in enumerate(_ALPHABET)} | {"-": "111111"}
# A new unit of 8 or of 16 bits follows, or the text ends. The codes of phrases come after these.
_NARROW, _WIDE, _END = 0, 1, 2
_UNIT = 2


def _reversed_bits(number: int, width: int) -> str:
    return f"{number:0{width}b}"[::-1]


def compress(text: str) -> str:
    data = text.encode("utf-16-le", "surrogatepass")
    codes: dict[bytes, int] = {}
    unsent: set[bytes] = set()
    bits: list[str] = []
    # The greatest code that the reader may meet next.
    greatest = _END

    def send(phrase: bytes) -> None:
        nonlocal greatest
        if phrase in unsent:
            unsent.remove(phrase)
            unit = int.from_bytes(phrase, "little")
            marker, width = (_NARROW, 8) if unit < 256 else (_WIDE, 16)
            bits.extend((_reversed_bits(marker, greatest.bit_length()), _reversed_bits(unit, width)))
            greatest += 1
        else:
            bits.append(_reversed_bits(codes[phrase], greatest.bit_length()))
        greatest += 1

    phrase = b""
    for start in range(0, len(data), _UNIT):
        unit = data[start : start + _UNIT]
        if unit not in codes:
            codes[unit] = _END + 1 + len(codes)
            unsent.add(unit)
        if phrase + unit not in codes:
            send(phrase)
            codes[phrase + unit] = _END + 1 + len(codes)
            phrase = b""
        phrase += unit
    if phrase:
        send(phrase)
    stream = "".join(bits) + _reversed_bits(_END, greatest.bit_length())
    stream += "0" * (6 - len(stream) % 6)
    packed = "".join(_ALPHABET[int(stream[start : start + 6], 2)] for start in range(0, len(stream), 6))
    return packed + "=" * (-len(packed) % 4)


class _Bits:
    def __init__(self, packed: str) -> None:
        if stray := next((char for char in packed if char not in _BITS), None):
            raise InputError(f"{quote(stray)} cannot stand in the puzzle's data")
        self._stream, self._position = "".join(map(_BITS.__getitem__, packed)), 0

    def take(self, width: int) -> int:
        start, self._position = self._position, self._position + width
        if self._position > len(self._stream):
            raise InputError("the puzzle's data is cut short")
        return int(self._stream[start : self._position][::-1], 2)


def decompress(packed: str) -> str:
    bits = _Bits(packed.rstrip("=$"))
    phrases = [b""] * (_END + 1)
    data, previous = bytearray(), b""
    while (code := bits.take(len(phrases).bit_length())) != _END:
        if code in (_NARROW, _WIDE):
            phrase = bits.take(8 if code == _NARROW else 16).to_bytes(_UNIT, "little")
            phrases.append(phrase)
        elif code < len(phrases):
            phrase = phrases[code]
        elif code == len(phrases) and previous:
            phrase = previous + previous[:_UNIT]
        else:
            raise InputError("the puzzle's data is damaged")
        if previous:
            phrases.append(previous + phrase[:_UNIT])
        data += phrase
        previous = phrase
        if len(data) > _UNIT * MAX_INSTANCE_BYTES:
            raise InputError(f"the puzzle's data unpacks to more than the limit of {MAX_INSTANCE_BYTES >> 20} MB")
    return data.decode("utf-16-le", "replace")
