"""rust-nostr's relay on 127.0.0.1, until its input ends: PORT FOLDER [TLS_PORT CERTIFICATE]."""

import asyncio
import contextlib
import sys

import nostr_sdk


async def pour(reader, writer):
    with contextlib.suppress(OSError), contextlib.closing(writer):
        while data := await reader.read(65536):
            writer.write(data)


async def serve(port, folder, tls_port=None, certificate=None):
    nostr_sdk.uniffi_set_event_loop(asyncio.get_running_loop())
    builder = nostr_sdk.LocalRelayBuilder().addr("127.0.0.1").port(int(port))
    builder = builder.rate_limit(nostr_sdk.RateLimit(max_reqs=50, notes_per_minute=1_000_000))
    if sys.platform != "win32":  # LMDB does not open under Wine, so there a kill is a wipe.
        builder = builder.database(await nostr_sdk.NostrLmdb.open(folder))
    await (relay := builder.build()).run()

    async def unwrap(reader, writer):
        inner_reader, inner_writer = await asyncio.open_connection("127.0.0.1", int(port))
        await asyncio.gather(pour(reader, inner_writer), pour(inner_reader, writer))

    if certificate:
        import ssl

        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate)
        await asyncio.start_server(unwrap, "127.0.0.1", int(tls_port), ssl=context)
    print("ready", flush=True)
    await asyncio.to_thread(sys.stdin.read)
    relay.shutdown()


if __name__ == "__main__":
    asyncio.run(serve(*sys.argv[1:]))
