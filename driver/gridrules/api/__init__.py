"""The functions and classes behind the public names, which `gridrules` itself lists."""
