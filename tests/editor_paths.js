// How an editor names a file to inkey. Under Wine, INKEY_DRIVE is the drive that holds the root, such as "z:".
'use strict';

const { pathToFileURL } = require('url');

const drive = process.env.INKEY_DRIVE;

module.exports = {
  pathFor: (file) => (drive ? drive + file.replaceAll('/', '\\') : file),
  uriFor: (file) => `file://${drive ? `/${encodeURIComponent(drive)}` : ''}${pathToFileURL(file).pathname}`,
  device: drive ? 'CON' : '/dev/stdin',
};
