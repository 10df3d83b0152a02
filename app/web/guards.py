"""Keeping other sites out, and giving every error the same form."""

from collections.abc import Awaitable, Callable

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from xenogym.envs.core import InputError
from xenogym.web.errors import ApiError

MAX_REQUEST_BYTES = 64_000
OWN_NAMES = ("127.0.0.1", "localhost")
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
CODES = {404: "unknown", 413: "too_large"}


def guard(app: FastAPI) -> None:
    app.middleware("http")(_check_request)
    for kind in (ApiError, InputError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, lambda _, error: _answer(_as_api_error(error)))


async def _check_request(
    request: Request, serve: Callable[[Request], Awaitable[Response]]
) -> Response:
    error = _origin_error(request)
    response = _answer(error) if error else await serve(request)
    response.headers.update(HEADERS)
    return response


def _origin_error(request: Request) -> ApiError | None:
    # A site that has pointed its own name at this machine still sends that name as the host.
    host = request.headers.get("host", "")
    name, _, port = host.lower().partition(":")
    if name not in OWN_NAMES or (port and not port.isdecimal()):
        return ApiError(403, "foreign", "This server answers only as 127.0.0.1 or localhost.")
    is_own_origin = request.headers.get("origin", f"http://{host}") == f"http://{host}"
    is_own_site = request.headers.get("sec-fetch-site", "none") in ("none", "same-origin")
    if not is_own_origin or (not is_own_site and request.url.path != "/"):
        return ApiError(403, "foreign", "Pages from other origins may not use this server.")
    return None


def _as_api_error(error: Exception) -> ApiError:
    if isinstance(error, ApiError):
        return error
    if isinstance(error, HTTPException):
        return ApiError(
            error.status_code, CODES.get(error.status_code, "bad_request"), error.detail
        )
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return ApiError(422, "bad_request", f"{'.'.join(map(str, first['loc']))}: {first['msg']}")
    return ApiError(422, "bad_request", str(error))


def _answer(error: ApiError) -> Response:
    message = str(error).encode(errors="replace").decode()
    return JSONResponse({"error": error.code, "message": message}, error.status)
