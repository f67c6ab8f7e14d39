"""No test may reach for a relay that is not on this machine."""

opened, refused = [], []


def guard(kind):
    """That kind of socket then opens to 127.0.0.1 alone. Any other address fails the test."""
    really_open = kind.open

    def open_if_ours(socket, url):
        if url.host() != "127.0.0.1":
            refused.append(url.toString())
            raise AssertionError(f"a test reached for {url.toString()}")
        opened.append(url.toString())
        really_open(socket, url)

    kind.open = open_if_ours
