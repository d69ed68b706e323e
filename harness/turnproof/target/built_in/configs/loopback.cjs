// Loaded before a Node.js server that has no option for its address, so that it binds 127.0.0.1 only.
const net = require("node:net");

const original = net.Server.prototype.listen;
net.Server.prototype.listen = function (port, ...others) {
  const whenListening = others.find((other) => typeof other === "function");
  return original.call(this, { port: Number(port), host: "127.0.0.1" }, whenListening);
};
