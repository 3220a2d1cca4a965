# From the repository's root: docker build --file deploy/Dockerfile --tag lonehand:0.2.0 .

# Any image with a shell, pip and Python 3.11 or newer.
ARG BASE=docker.io/library/python:3.13-slim

FROM ${BASE} AS build
WORKDIR /src
ENV PIP_NO_CACHE_DIR=1
COPY pyproject.toml constraints.txt ./
# py-rattler only fetches the embedded store's server, and is larger than all the rest together.
RUN python3 -c "import tomllib; \
wanted = tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies']; \
print(*(each for each in wanted if not each.startswith('py-rattler')), sep='\n')" > requirements.txt \
 && python3 -m venv --without-pip /opt/lonehand \
 && python3 -m pip --python /opt/lonehand/bin/python install -r requirements.txt -c constraints.txt
COPY . .
RUN python3 -m pip --python /opt/lonehand/bin/python install --no-deps .

FROM ${BASE}
LABEL org.opencontainers.image.title="Lonehand" org.opencontainers.image.licenses="MIT"
COPY --from=build /opt/lonehand /opt/lonehand
# Several workers share their metrics in temporary files, and /dev/shm is writable even when the
# root file system is not.
ENV PATH=/opt/lonehand/bin:$PATH TMPDIR=/dev/shm LONEHAND_HOST=:: LONEHAND_PORT=8000
# By number, so that Kubernetes can tell that it is not root.
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["python3", "-I", "-S", "-c", \
    "import http.client, os; \
probe = http.client.HTTPConnection('127.0.0.1', int(os.environ['LONEHAND_PORT'])); \
probe.request('GET', '/healthz'); raise SystemExit(probe.getresponse().status != 200)"]
ENTRYPOINT ["lonehand"]
CMD ["serve"]
