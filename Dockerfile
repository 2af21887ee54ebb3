# The full image has the compiler that better-sqlite3 needs where it has no ready binary.
FROM node:22-bookworm AS packages
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev

FROM node:22-bookworm-slim
COPY --from=packages /app /app
COPY bin /app/bin
COPY commands /app/commands
COPY data /app/data
COPY src /app/src
RUN mkdir /data && chown node /data
USER node
# The database is made in the working folder.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["node", "/app/bin/wheelhouse.js"]
CMD ["bot"]
