# From the top of the repository: docker build -f docker/Dockerfile -t isosweep .
# With --build-arg WEB=no it leaves out the browser client, whose compiler takes 1.2 GB during the build.
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /src
COPY scripts scripts
RUN scripts/install-packages server
COPY . .
RUN cmake --preset server && cmake --build --preset server && docker/gather-server build-server image

FROM ${BASE} AS web
ARG WEB=yes
WORKDIR /src
COPY scripts scripts
RUN case "$WEB" in yes) scripts/install-packages web ;; no) ;; *) echo 'WEB must be yes or no' >&2; exit 1 ;; esac
COPY . .
RUN if [ "$WEB" = yes ]; then scripts/build-web; else mkdir -p build-web/site; fi

FROM ${BASE}
COPY --from=build /src/image/libraries.txt /tmp/
RUN apt-get update \
    && xargs apt-get install --yes --no-install-recommends < /tmp/libraries.txt \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb /tmp/libraries.txt \
    && useradd --uid 7420 --user-group --no-create-home --home-dir /data --shell /usr/sbin/nologin isosweep \
    && install --directory --owner isosweep --group isosweep --mode 700 /data
COPY --from=build /src/image/local /usr/local
COPY --from=web /src/build-web/site /usr/local/share/isosweep/web
USER 7420:7420
ENV ISOSWEEP_DATA=/data
VOLUME /data
EXPOSE 7420
HEALTHCHECK --interval=30s --timeout=10s --start-period=10s CMD ["isosweep-server", "healthcheck"]
ENTRYPOINT ["isosweep-server"]
