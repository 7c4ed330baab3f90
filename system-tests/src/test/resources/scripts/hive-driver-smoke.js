// npm's hive-driver. Arguments: the binary port and the HTTP port.

const assert = require("node:assert/strict");
const hive = require("hive-driver");

const { TCLIService, TCLIService_types: types } = hive.thrift;
const [port, httpPort] = process.argv.slice(2).map(Number);
const utils = new hive.HiveUtils(types);
const login = { username: "mira", password: "x" };

async function rows(started) {
  const operation = await started;
  await utils.waitUntilReady(operation, true, () => {});
  await utils.fetchAll(operation);
  await operation.close();
  return utils.getResult(operation).getValue();
}

async function check(address, connection, authentication) {
  const client = await new hive.HiveClient(TCLIService, types).connect({ host: "127.0.0.1", ...address }, connection, authentication);
  const session = await client.openSession({ client_protocol: types.TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V10 });
  const query = (sql) => rows(session.executeStatement(sql, { runAsync: true }));

  assert.deepEqual(await query("select crop, kilos, ripe, tags from harvest where kilos > 0"), [
    { crop: "李", kilos: 120, ripe: true, tags: ["a", "b"] },
  ]);
  assert.deepEqual(await query("select kilos from harvest where crop = 'fig'"), [{ kilos: null }]);
  assert.equal((await query("select i from numbers where i < 1234")).length, 1234);
  const tables = await rows(session.getTables({ schemaName: "default", tableName: "h%" }));
  assert.deepEqual(tables.map((table) => table.TABLE_NAME), ["harvest"]);
  await assert.rejects(query("select * from absent"), (error) => /Table not found/.test(error.message));

  await session.close();
  client.close();
}

async function main() {
  const { TcpConnection, HttpConnection } = hive.connections;
  await check({ port }, new TcpConnection(), new hive.auth.NoSaslAuthentication());
  await check({ port }, new TcpConnection(), new hive.auth.PlainTcpAuthentication(login));
  await check({ port: httpPort, options: { path: "/cliservice" } }, new HttpConnection(), new hive.auth.PlainHttpAuthentication(login));
  console.log("ok");
}

main();
