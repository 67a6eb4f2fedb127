// No package ships the protocol's JSON schema, so this turns Microsoft's type definitions, which are generated from
// it, back into one. Unlike the original it allows no unknown members, which catches a misspelt name.
'use strict';

const fs = require('fs');
const { createGenerator } = require('ts-json-schema-generator');

const path = require.resolve('@vscode/debugprotocol/lib/debugProtocol.d.ts');
const schema = createGenerator({ path, type: '*', skipTypeCheck: true, jsDoc: 'none' }).createSchema('*');
const text = JSON.stringify({ definitions: schema.definitions });
fs.writeFileSync(process.argv[2], text.replaceAll('DebugProtocol.', '').replaceAll('"type":"number"', '"type":"integer"'));
