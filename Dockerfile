FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/seadragons \
    && /opt/seadragons/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin seadragons \
    && install -d -o seadragons -g seadragons -m 700 /data
COPY --from=build /opt/seadragons /opt/seadragons
ENV PATH=/opt/seadragons/bin:$PATH SEADRAGONS_DATA=/data
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=15s --start-period=120s CMD ["seadragons", "health"]
ENTRYPOINT ["seadragons"]
CMD ["run"]
