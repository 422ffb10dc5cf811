# Debian and not Alpine, because the analysis engine's wheel needs glibc.
FROM python:3.13-slim-bookworm AS build
RUN apt-get update && apt-get install --yes --no-install-recommends fonts-noto-cjk
WORKDIR /src
COPY . .
RUN python -m venv /opt/barpoint \
    && /opt/barpoint/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim-bookworm
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data barpoint \
    && install -d -o barpoint -g barpoint -m 700 /data
# For names in Chinese, Japanese and Korean: 20 MB of the package's 93.
COPY --from=build /usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc /usr/share/fonts/
COPY --from=build /usr/share/doc/fonts-noto-cjk/copyright /usr/share/doc/fonts-noto-cjk/
COPY --from=build /opt/barpoint /opt/barpoint
ENV PATH=/opt/barpoint/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    BARPOINT_DATABASE=/data/barpoint.db \
    BARPOINT_MONITOR_PORT=9108
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=15s --start-period=60s CMD ["barpoint", "health"]
ENTRYPOINT ["barpoint"]
# Docker would restart the bot whatever its exit status, so the backing off is done inside.
CMD ["supervise", "--stay"]
