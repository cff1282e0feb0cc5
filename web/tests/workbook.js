// A workbook of one sheet, in Excel's format: XML files in a ZIP archive.

import { crc32 } from 'node:zlib';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** Little-endian numbers, each given as its size in bytes and its value. */
function numbers(...fields) {
  return Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

function zip(files) {
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [name, data] of Object.entries(files).map((file) => file.map((text) => Buffer.from(text)))) {
    const sizes = [[4, crc32(data)], [4, data.length], [4, data.length], [2, name.length], [2, 0]];
    const header = numbers([2, 20], [6, 0], [2, 33], ...sizes);
    const place = numbers([6, 0], [4, 0], [4, body.length]);
    directory = Buffer.concat([directory, numbers([4, 0x02014b50], [2, 20]), header, place, name]);
    body = Buffer.concat([body, numbers([4, 0x04034b50]), header, name, data]);
  }
  const count = [2, Object.keys(files).length];
  const end = numbers([4, 0x06054b50], [4, 0], count, count, [4, directory.length], [4, body.length], [2, 0]);
  return Buffer.concat([body, directory, end]);
}

/** A file for `setInputFiles`. */
export function workbook(name, rows, sheetName = 'Week 3') {
  const escaped = (text) => text.replace(/[<&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const relation = (type, target) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">` +
    `<Relationship Id="r1" Type="${RELATIONS}/${type}" Target="${target}"/></Relationships>`;
  const cells = (row) => row.map((text) => `<c t="inlineStr"><is><t>${escaped(text)}</t></is></c>`).join('');
  const main = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
  const buffer = zip({
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"/>`,
    '_rels/.rels': relation('officeDocument', 'xl/workbook.xml'),
    'xl/_rels/workbook.xml.rels': relation('worksheet', 'worksheets/sheet1.xml'),
    'xl/workbook.xml':
      `<workbook ${main} xmlns:r="${RELATIONS}"><sheets>` +
      `<sheet name="${escaped(sheetName)}" sheetId="1" r:id="r1"/></sheets></workbook>`,
    'xl/worksheets/sheet1.xml':
      `<worksheet ${main}><sheetData>${rows.map((row) => `<row>${cells(row)}</row>`).join('')}</sheetData></worksheet>`,
  });
  return { name, buffer, mimeType: 'application/octet-stream' };
}
