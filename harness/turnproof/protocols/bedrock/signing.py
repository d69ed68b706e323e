"""AWS's Signature Version 4, by botocore. It is handed the target's own keys, and so looks none up."""

from __future__ import annotations

from turnproof.errors import TargetError
from turnproof.protocols.base import SigningKey
from turnproof.wire import Exchange


def sign(key: SigningKey, unsent: Exchange) -> dict[str, str]:
    """The request's headers, with those of the signature."""
    try:
        from botocore.auth import SigV4Auth
        from botocore.awsrequest import AWSRequest
        from botocore.credentials import Credentials
    except ImportError:
        raise TargetError("Signing a request needs botocore. Install it with `pip install 'turnproof[aws]'`.") from None
    request = AWSRequest(unsent.method, unsent.url, dict(unsent.request_headers), unsent.request_body)
    SigV4Auth(Credentials(key.key_id, key.secret, key.token), "bedrock", key.region).add_auth(request)
    return {name.lower(): value for name, value in request.headers.items()}
