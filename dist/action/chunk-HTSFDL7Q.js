import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Forbidden,
  NotFound,
  PAGE_SIZE,
  PREFIX,
  Unusable,
  logLine,
  oneLine,
  queuedNumberOf,
  slugOf
} from "./chunk-IZ6ZQBNR.js";
import {
  GATED_MEASURES,
  LEVELS,
  changeOf,
  coverage,
  measuresOf,
  timeOf
} from "./chunk-B76T56ZU.js";
import {
  counted,
  grouped,
  percent
} from "./chunk-NZBBR4ZO.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  messageOf
} from "./chunk-MIQ74W4D.js";
import {
  error,
  info,
  notice,
  setOutput,
  summary,
  warning
} from "./chunk-OFMECGMS.js";

// src/render/markdown.ts
var ZERO_WIDTH_SPACE = "\u200B";
function code(text, limit = 200) {
  const line = oneLine(text, limit).replaceAll("##[", "## [").replaceAll("<!--", `<!${ZERO_WIDTH_SPACE}--`) || " ";
  const fence = "`".repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}
function prose(text, limit = 500) {
  return oneLine(text, limit).replace(/[@#]|<!|:(?=\S)|\bwww(?=\.)|\bGH(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`).replace(/[\\`*_[\]<>|~&$#]|^[-+=]/g, "\\$&").replace(/^(\d+)([.)] )/, "$1\\$2");
}
function link(label, url) {
  return url ? `[${label}](${url.replace(/[()\s<>]/g, (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, "0")}`)})` : label;
}
function table([head = [], ...rows]) {
  const rule = head.map((_, index) => index === 0 ? ":--" : "--:");
  return [head, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function proseTable(rows) {
  return table(rows.map((cells) => cells.map((cell) => prose(cell, 200).replace(/^\\(?=[-+])/, ""))));
}
function folded(summary2, blocks) {
  return `<details><summary>${summary2}</summary>

${paragraphs(blocks)}

</details>`;
}
function paragraphs(blocks) {
  return blocks.filter(Boolean).join("\n\n");
}
function moreBullet(count) {
  return count > 0 ? [`- \u2026 and ${grouped(count)} more`] : [];
}
function bulletList(items, most, write) {
  return [...items.slice(0, most).map((item) => `- ${write(item)}`), ...moreBullet(items.length - most)].join(
    "\n"
  );
}

// src/action/github/pulls.ts
var ACCEPT_LABEL = "ratchet-accept";
function isAccepted({ labels }) {
  return labels.some(({ name }) => name.toLowerCase() === ACCEPT_LABEL);
}
async function pullNumbered(api, number) {
  return (await api.call(({ rest }, repo) => rest.pulls.get({ ...repo, pull_number: number }))).data;
}
async function mergedPullsOf(api, commit, branch) {
  const { data } = await api.call(
    ({ rest }, repo) => rest.repos.listPullRequestsAssociatedWithCommit({ ...repo, commit_sha: commit })
  );
  return data.filter((pull) => pull.merged_at !== null && pull.base.ref === branch);
}
async function queuedPulls(api, branch) {
  const { data } = await api.call(
    ({ rest }, repo) => rest.git.listMatchingRefs({ ...repo, ref: `heads/gh-readonly-queue/${branch}/` })
  );
  return data.flatMap(({ ref, object }) => {
    const number = queuedNumberOf(ref);
    return number ? [{ number, commit: object.sha }] : [];
  });
}
async function openPullsAt(api, head) {
  const { data } = await api.call(
    ({ rest }, repo) => rest.pulls.list({ ...repo, state: "open", head: `${head.owner}:${head.branch}`, per_page: PAGE_SIZE })
  );
  return data.filter((pull) => pull.head.sha === head.commit).filter((pull) => pull.head.repo?.id === head.repositoryId).map(({ number }) => number);
}

// src/action/github/download.ts
import { createHash } from "node:crypto";

// ../../../../work/main/node_modules/fflate/esm/index.mjs
import { createRequire } from "module";
var require2 = createRequire("/");
var _a;
var Worker;
var isMarkedAsUntransferable;
try {
  _a = require2("worker_threads"), Worker = _a.Worker, isMarkedAsUntransferable = _a.isMarkedAsUntransferable;
} catch (e) {
}
var u8 = Uint8Array;
var u16 = Uint16Array;
var i32 = Int32Array;
var fleb = new u8([
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  1,
  1,
  1,
  1,
  2,
  2,
  2,
  2,
  3,
  3,
  3,
  3,
  4,
  4,
  4,
  4,
  5,
  5,
  5,
  5,
  0,
  /* unused */
  0,
  0,
  /* impossible */
  0
]);
var fdeb = new u8([
  0,
  0,
  0,
  0,
  1,
  1,
  2,
  2,
  3,
  3,
  4,
  4,
  5,
  5,
  6,
  6,
  7,
  7,
  8,
  8,
  9,
  9,
  10,
  10,
  11,
  11,
  12,
  12,
  13,
  13,
  /* unused */
  0,
  0
]);
var clim = new u8([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);
var freb = function(eb, start) {
  var b = new u16(31);
  for (var i2 = 0; i2 < 31; ++i2) {
    b[i2] = start += 1 << eb[i2 - 1];
  }
  var r = new i32(b[30]);
  for (var i2 = 1; i2 < 30; ++i2) {
    for (var j = b[i2]; j < b[i2 + 1]; ++j) {
      r[j] = j - b[i2] << 5 | i2;
    }
  }
  return { b, r };
};
var _a = freb(fleb, 2);
var fl = _a.b;
var revfl = _a.r;
fl[28] = 258, revfl[258] = 28;
var _b = freb(fdeb, 0);
var fd = _b.b;
var revfd = _b.r;
var rev = new u16(32768);
for (i = 0; i < 32768; ++i) {
  x = (i & 43690) >> 1 | (i & 21845) << 1;
  x = (x & 52428) >> 2 | (x & 13107) << 2;
  x = (x & 61680) >> 4 | (x & 3855) << 4;
  rev[i] = ((x & 65280) >> 8 | (x & 255) << 8) >> 1;
}
var x;
var i;
var hMap = (function(cd, mb, r) {
  var s = cd.length;
  var i2 = 0;
  var l = new u16(mb);
  for (; i2 < s; ++i2) {
    if (cd[i2])
      ++l[cd[i2] - 1];
  }
  var le = new u16(mb);
  for (i2 = 1; i2 < mb; ++i2) {
    le[i2] = le[i2 - 1] + l[i2 - 1] << 1;
  }
  var co;
  if (r) {
    co = new u16(1 << mb);
    var rvb = 15 - mb;
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        var sv = i2 << 4 | cd[i2];
        var r_1 = mb - cd[i2];
        var v = le[cd[i2] - 1]++ << r_1;
        for (var m = v | (1 << r_1) - 1; v <= m; ++v) {
          co[rev[v] >> rvb] = sv;
        }
      }
    }
  } else {
    co = new u16(s);
    for (i2 = 0; i2 < s; ++i2) {
      if (cd[i2]) {
        co[i2] = rev[le[cd[i2] - 1]++] >> 15 - cd[i2];
      }
    }
  }
  return co;
});
var flt = new u8(288);
for (i = 0; i < 144; ++i)
  flt[i] = 8;
var i;
for (i = 144; i < 256; ++i)
  flt[i] = 9;
var i;
for (i = 256; i < 280; ++i)
  flt[i] = 7;
var i;
for (i = 280; i < 288; ++i)
  flt[i] = 8;
var i;
var fdt = new u8(32);
for (i = 0; i < 32; ++i)
  fdt[i] = 5;
var i;
var flrm = /* @__PURE__ */ hMap(flt, 9, 1);
var fdrm = /* @__PURE__ */ hMap(fdt, 5, 1);
var max = function(a) {
  var m = a[0];
  for (var i2 = 1; i2 < a.length; ++i2) {
    if (a[i2] > m)
      m = a[i2];
  }
  return m;
};
var bits = function(d, p, m) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8) >> (p & 7) & m;
};
var bits16 = function(d, p) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8 | d[o + 2] << 16) >> (p & 7);
};
var shft = function(p) {
  return (p + 7) / 8 | 0;
};
var slc = function(v, s, e) {
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  return new u8(v.subarray(s, e));
};
var ec = [
  "unexpected EOF",
  "invalid block type",
  "invalid length/literal",
  "invalid distance",
  "stream finished",
  "no stream handler",
  ,
  // determined by compression function
  "no callback",
  "invalid UTF-8 data",
  "invalid extra field",
  "date not in range 1980-2099",
  "filename too long",
  "stream finishing",
  "invalid zip data",
  // determined by unknown compression method
  "comment too long"
];
var err = function(ind, msg, nt) {
  var e = new Error(msg || ec[ind]);
  e.code = ind;
  if (Error.captureStackTrace)
    Error.captureStackTrace(e, err);
  if (!nt)
    throw e;
  return e;
};
var inflt = function(dat, st, buf, dict) {
  var sl = dat.length, dl = dict ? dict.length : 0, tbts = sl * 8;
  var noBuf = !buf, fst = st.i;
  var resize = noBuf || fst != 2;
  var final = st.f || 0, pos = st.p || 0, bt = st.b || 0, lm = st.l, dm = st.d, lbt = st.m, dbt = st.n;
  if (!sl || final && !lm)
    return noBuf ? new u8(0) : buf.subarray(0, st.b || 0);
  if (noBuf)
    buf = new u8(sl * 3);
  var cbuf = function(l2) {
    var bl = buf.length;
    if (l2 > bl) {
      var nbuf = new u8(Math.max(bl * 2, l2));
      nbuf.set(buf);
      buf = nbuf;
    }
  };
  do {
    if (!lm) {
      final = bits(dat, pos, 1);
      var type = bits(dat, pos + 1, 3);
      pos += 3;
      if (!type) {
        var s = shft(pos) + 4, l = dat[s - 4] | dat[s - 3] << 8, t = s + l;
        if (t > sl) {
          if (fst)
            err(0);
          break;
        }
        if (resize)
          cbuf(bt + l);
        buf.set(dat.subarray(s, Math.min(t, s + buf.length - bt)), bt);
        st.b = bt += l, st.p = pos = t * 8, st.f = final;
        continue;
      } else if (type == 1)
        lm = flrm, dm = fdrm, lbt = 9, dbt = 5;
      else if (type == 2) {
        var hLit = bits(dat, pos, 31) + 257, hcLen = bits(dat, pos + 10, 15) + 4;
        var tl = hLit + bits(dat, pos + 5, 31) + 1;
        pos += 14;
        var ldt = new u8(tl);
        var clt = new u8(19);
        for (var i2 = 0; i2 < hcLen; ++i2) {
          clt[clim[i2]] = bits(dat, pos + i2 * 3, 7);
        }
        pos += hcLen * 3;
        var clb = max(clt), clbmsk = (1 << clb) - 1;
        var clm = hMap(clt, clb, 1);
        for (var i2 = 0; i2 < tl; ) {
          var r = clm[bits(dat, pos, clbmsk)];
          pos += r & 15;
          var s = r >> 4;
          if (s < 16) {
            ldt[i2++] = s;
          } else {
            var c = 0, n = 0;
            if (s == 16)
              n = 3 + bits(dat, pos, 3), pos += 2, c = ldt[i2 - 1];
            else if (s == 17)
              n = 3 + bits(dat, pos, 7), pos += 3;
            else if (s == 18)
              n = 11 + bits(dat, pos, 127), pos += 7;
            while (n--)
              ldt[i2++] = c;
          }
        }
        var lt = ldt.subarray(0, hLit), dt = ldt.subarray(hLit);
        lbt = max(lt);
        dbt = max(dt);
        lm = hMap(lt, lbt, 1);
        dm = hMap(dt, dbt, 1);
      } else
        err(1);
      if (pos > tbts) {
        if (fst)
          err(0);
        break;
      }
    }
    if (resize)
      cbuf(bt + 131072);
    var lms = (1 << lbt) - 1, dms = (1 << dbt) - 1;
    var lpos = pos;
    for (; ; lpos = pos) {
      var c = lm[bits16(dat, pos) & lms], sym = c >> 4;
      pos += c & 15;
      if (pos > tbts) {
        if (fst)
          err(0);
        break;
      }
      if (!c)
        err(2);
      if (sym < 256)
        buf[bt++] = sym;
      else if (sym == 256) {
        lpos = pos, lm = null;
        break;
      } else {
        var add = sym - 254;
        if (sym > 264) {
          var i2 = sym - 257, b = fleb[i2];
          add = bits(dat, pos, (1 << b) - 1) + fl[i2];
          pos += b;
        }
        var d = dm[bits16(dat, pos) & dms], dsym = d >> 4;
        if (!d)
          err(3);
        pos += d & 15;
        var dt = fd[dsym];
        if (dsym > 3) {
          var b = fdeb[dsym];
          dt += bits16(dat, pos) & (1 << b) - 1, pos += b;
        }
        if (pos > tbts) {
          if (fst)
            err(0);
          break;
        }
        if (resize)
          cbuf(bt + 131072);
        var end = bt + add;
        if (bt < dt) {
          var shift = dl - dt, dend = Math.min(dt, end);
          if (shift + bt < 0)
            err(3);
          for (; bt < dend; ++bt)
            buf[bt] = dict[shift + bt];
        }
        for (; bt < end; ++bt)
          buf[bt] = buf[bt - dt];
      }
    }
    st.l = lm, st.p = lpos, st.b = bt, st.f = final;
    if (lm)
      final = 1, st.m = lbt, st.d = dm, st.n = dbt;
  } while (!final && (resize || bt < buf.length));
  return bt != buf.length && noBuf ? slc(buf, 0, bt) : buf.subarray(0, bt);
};
var et = /* @__PURE__ */ new u8(0);
var b2 = function(d, b) {
  return d[b] | d[b + 1] << 8;
};
var b4 = function(d, b) {
  return (d[b] | d[b + 1] << 8 | d[b + 2] << 16 | d[b + 3] << 24) >>> 0;
};
var b8 = function(d, b) {
  return b4(d, b) + b4(d, b + 4) * 4294967296;
};
function inflateSync(data, opts) {
  return inflt(data, { i: 2 }, opts && opts.out, opts && opts.dictionary);
}
var td = typeof TextDecoder != "undefined" && /* @__PURE__ */ new TextDecoder();
var tds = 0;
try {
  td.decode(et, { stream: true });
  tds = 1;
} catch (e) {
}
var dutf8 = function(d) {
  for (var r = "", i2 = 0; ; ) {
    var c = d[i2++];
    var eb = (c > 127) + (c > 223) + (c > 239);
    if (i2 + eb > d.length)
      return { s: r, r: slc(d, i2 - 1) };
    if (!eb)
      r += String.fromCharCode(c);
    else if (eb == 3) {
      c = ((c & 15) << 18 | (d[i2++] & 63) << 12 | (d[i2++] & 63) << 6 | d[i2++] & 63) - 65536, r += String.fromCharCode(55296 | c >> 10, 56320 | c & 1023);
    } else if (eb & 1)
      r += String.fromCharCode((c & 31) << 6 | d[i2++] & 63);
    else
      r += String.fromCharCode((c & 15) << 12 | (d[i2++] & 63) << 6 | d[i2++] & 63);
  }
};
function strFromU8(dat, latin1) {
  if (latin1) {
    var r = "";
    for (var i2 = 0; i2 < dat.length; i2 += 16384)
      r += String.fromCharCode.apply(null, dat.subarray(i2, i2 + 16384));
    return r;
  } else if (td) {
    return td.decode(dat);
  } else {
    var _a2 = dutf8(dat), s = _a2.s, r = _a2.r;
    if (r.length)
      err(8);
    return s;
  }
}
var slzh = function(d, b) {
  return b + 30 + b2(d, b + 26) + b2(d, b + 28);
};
var dzs = function(d, u, c) {
  return u ? strFromU8(d) : c ? c(d) : strFromU8(d, true);
};
var rzd = function(e) {
  return new Date((e >> 25) + 1980, (e >> 21 & 15) - 1, e >> 16 & 31, e >> 11 & 31, e >> 5 & 63, (e & 31) << 1);
};
var zh = function(d, b, c) {
  var fnl = b2(d, b + 28), efl = b2(d, b + 30), fn = dzs(d.subarray(b + 46, b + 46 + fnl), b2(d, b + 8) & 2048, c), es = b + 46 + fnl;
  var _a2 = z64hs(d, es, efl, b4(d, b + 20), b4(d, b + 24), b4(d, b + 42)), sc = _a2[0], su = _a2[1], off = _a2[2];
  return [b2(d, b + 10), rzd(b4(d, b + 12)), sc, su, fn, es + efl + b2(d, b + 32), b4(d, b + 38), off];
};
var z64hs = function(d, b, l, sc, su, off) {
  var nsc = sc == 4294967295, nsu = su == 4294967295, noff = off == 4294967295, e = b + l;
  var nf = nsc + nsu + noff;
  if (nf) {
    for (; b + 4 < e; b += 4 + b2(d, b + 2)) {
      if (b2(d, b) == 1) {
        return [
          nsc ? b8(d, b + 4 + 8 * nsu) : sc,
          nsu ? b8(d, b + 4) : su,
          noff ? b8(d, b + 4 + 8 * (nsu + nsc)) : off,
          1
        ];
      }
    }
  }
  return [sc, su, off, 0];
};
function unzipSync(data, opts) {
  var files = /* @__PURE__ */ Object.create(null);
  var l = data.length;
  var e = l - 22;
  for (; b4(data, e) != 101010256; --e) {
    if (e < 0 || l - e > 65558)
      err(13);
  }
  ;
  var c = b2(data, e + 8);
  var o = b4(data, e + 16);
  if (b4(data, e - 20) == 117853008) {
    var ze = b8(data, e - 12);
    if (b4(data, ze) == 101075792) {
      c = b4(data, ze + 32);
      o = b8(data, ze + 48);
    }
  }
  if (!c)
    return files;
  var fltr = opts && opts.filter;
  var fnd = opts && opts.filenameDecoder;
  for (var i2 = 0; i2 < c; ++i2) {
    var _a2 = zh(data, o, fnd), c_1 = _a2[0], mtm = _a2[1], sc = _a2[2], su = _a2[3], fn = _a2[4], no = _a2[5], ea = _a2[6], off = _a2[7], b = slzh(data, off);
    o = no;
    if (o > l || b + sc > l || c_1 == 8 && su > sc * 1032)
      err(13);
    if (!fltr || fltr({
      name: fn,
      compression: c_1,
      mtime: mtm,
      attrs: ea,
      size: sc,
      originalSize: su
    })) {
      if (!c_1)
        files[fn] = slc(data, b, b + sc);
      else if (c_1 == 8)
        files[fn] = inflateSync(data.subarray(b, b + sc), { out: new u8(su) });
      else
        err(14, "unknown compression type " + c_1);
    }
  }
  return files;
}

// src/action/github/download.ts
function newestOf(artifacts) {
  return artifacts.toSorted((a, b) => Date.parse(b.created_at ?? "") - Date.parse(a.created_at ?? ""))[0];
}
async function downloadArtifact(api, artifact, maxBytes) {
  Unusable.refuseOver(maxBytes, artifact.size_in_bytes);
  const zip = await api.call(
    async ({ rest }, repo) => {
      const { data } = await rest.actions.downloadArtifact({
        ...repo,
        artifact_id: artifact.id,
        archive_format: "zip",
        request: { parseSuccessResponseBody: false }
      });
      return collect(data, maxBytes);
    },
    { bytes: artifact.size_in_bytes }
  );
  const digest = `sha256:${createHash("sha256").update(zip).digest("hex")}`;
  if (digest !== (artifact.digest ?? digest)) throw new Unusable("its digest does not match");
  return unzip(zip, maxBytes);
}
async function collect(stream, maxBytes) {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of stream) {
    Unusable.refuseOver(maxBytes, bytes += chunk.length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
function unzip(zip, maxBytes) {
  let bytes = 0;
  try {
    const files = unzipSync(zip, {
      filter({ size, originalSize }) {
        Unusable.refuseOver(maxBytes, bytes += Math.max(size, originalSize));
        return true;
      }
    });
    return new Map(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]));
  } catch (error2) {
    throw new Unusable(messageOf(error2));
  }
}

// src/action/publish.ts
import { writeFile } from "node:fs/promises";
import { join } from "node:path";

// src/engine/alike.ts
var VALUES = /(["'`]).*?\1|-?\d[\d.]*/g;
function groupAlike(tests) {
  const byPlace = groupBy(tests, (test) => {
    const { file, line } = test.source ?? test;
    return test.message ? `${file ?? ""}:${line ?? ""} ${test.message.slice(0, 200).replace(VALUES, "#")}` : test;
  });
  const byMessage = groupBy(byPlace.values(), (group) => {
    const message = sharedMessage(group);
    return message ? JSON.stringify([message, group[0]?.source]) : group;
  });
  return [...byMessage.values()].map((groups) => groups.flat());
}
function sharedMessage(group) {
  const message = group[0]?.message;
  return group.every((test) => test.message === message) ? message : void 0;
}
function sizeOf(group) {
  return group.reduce((size, test) => size + 1 + (test.more_alike ?? 0), 0);
}
function sampleOf(tests, most) {
  if (tests.length <= most) return tests;
  const groups = groupAlike(tests).slice(0, most);
  const inTurn = Array.from({ length: most }, (_, turn) => groups.flatMap((group) => group[turn] ?? []));
  const kept = new Set(inTurn.flat().slice(0, most));
  const leftOut = new Map(groups.map((group) => [group[0], group.filter((test) => !kept.has(test)).length]));
  return tests.filter((test) => kept.has(test)).map((test) => leftOut.get(test) ? { ...test, more_alike: leftOut.get(test) } : test);
}

// src/engine/findings.ts
var MOST_EVIDENCE = 100;
function toFinding(rule, observation, configured) {
  const { subject, inherited = false, message, advice, tests = [], evidence = [] } = observation;
  return {
    rule,
    key: subject === void 0 ? rule : `${rule}:${subject}`,
    level: levelOf(observation, configured),
    inherited,
    message,
    advice,
    tests,
    evidence: tests.length > 0 ? sampleOf(evidence, MOST_EVIDENCE) : evidence.slice(0, MOST_EVIDENCE),
    evidence_count: evidence.length
  };
}
function levelOf({ level }, configured) {
  return level && LEVELS.indexOf(level) > LEVELS.indexOf(configured) ? level : configured;
}
function gravestFirst(findings) {
  return findings.toSorted(
    (a, b) => Number(a.inherited) - Number(b.inherited) || LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level)
  );
}
function isError({ level, inherited }) {
  return level === "error" && !inherited;
}
function keysOf({ rule, key = rule, project, tests, evidence }) {
  const places = evidence.map(({ label, message = "" }) => `${label} ${message}`);
  const subjects = tests.length > 0 ? tests : places;
  const isFall = rule === "drop" || rule === "trend";
  const keys = isFall || subjects.length === 0 ? [isFall ? `fall${key.slice(rule.length)}` : key] : subjects.map((subject) => `${rule} ${subject}`);
  return project === void 0 ? keys : keys.map((own) => `${project} ${own}`);
}

// src/engine/causes.ts
var UNCHECKED_RULES = [
  "not-checked",
  "detail-missing",
  "unit-changed"
];
var FALL_RULES = ["drop", "trend", "drift"];
var FAILING_TEST_RULES = ["test-broken", "new-test-failing"];
function causesOf(findings, patch = null) {
  const byProject = groupBy(gravestFirst(findings), ({ project }) => project);
  return gravestFirst([...byProject.values()].flatMap((inProject) => causesIn(inProject, patch)));
}
function needsAttention({ level, inherited }) {
  return level !== "note" && !inherited;
}
function fallenMeasure({
  rule,
  key,
  message
}) {
  if (!FALL_RULES.includes(rule)) return void 0;
  return GATED_MEASURES.find(({ id, gate }) => key?.endsWith(id) ?? (gate && message.startsWith(gate.noun)));
}
function causesIn(findings, patch) {
  const namesLines = findings.some(({ rule }) => rule === "patch-coverage");
  return [...groupBy(findings, (finding) => leaderOf(finding, findings))].map(([leader, all]) => {
    const [gravest = leader] = all;
    const fall = all.find(fallenMeasure);
    const lacksLines = fall && needsAttention(fall) && fallenMeasure(fall) === coverage && !namesLines;
    const lines = lacksLines ? uncoveredLines(patch, leader.project) : [];
    const checks = all.filter((finding) => finding !== leader && isSuiteCheck(finding));
    const effects = [
      ...checks.flatMap(
        ({ evidence }) => evidence.map(({ label }) => `The check ${label} went from pass to fail.`)
      ),
      ...fall && fall !== leader ? [fall.message] : []
    ];
    return {
      ...leader,
      level: gravest.level,
      accepted: gravest.level !== "error" && all.some(({ accepted }) => accepted),
      rules: [...new Set([leader, ...all].map(({ rule }) => rule))],
      effect: effects.join(" ") || void 0,
      evidence: [...leader.evidence, ...lines],
      evidence_count: leader.evidence_count + lines.length
    };
  });
}
function leaderOf(finding, findings) {
  const measure = fallenMeasure(finding);
  const alone = (measure && findings.find((other) => fallenMeasure(other) === measure)) ?? finding;
  const explainers = measure?.rules ?? (isSuiteCheck(finding) ? FAILING_TEST_RULES : []);
  const explains = (other) => explainers.includes(other.rule) && other.evidence_count > 0 && needsAttention(other) === needsAttention(alone);
  return (explainers.length > 0 ? findings.find(explains) : void 0) ?? alone;
}
function isSuiteCheck({ key, evidence }) {
  return key === "check-broken" && evidence.every(({ label }) => /(^|[ :])(py)?tests?($|[ :])/.test(label));
}
function uncoveredLines(patch, project = ".") {
  return (patch?.uncovered ?? []).filter(({ file }) => project === "." || file.startsWith(`${project}/`)).flatMap(
    ({ file, ranges }) => ranges.map(([line, end_line]) => ({ label: file, message: "not covered", file, line, end_line }))
  ).sort((a, b) => b.end_line - b.line - (a.end_line - a.line));
}

// src/render/listing.ts
var NAMED_IN_A_CROWD = 3;
function listingOf({ tests, evidence, evidence_count: total }, most) {
  const groups = (tests.length > 0 ? groupAlike(evidence) : evidence.map((item) => [item])).slice(0, most);
  const named = total <= most ? most : NAMED_IN_A_CROWD;
  const inView = new Set(groups.flatMap((group) => group.slice(0, named)));
  const items = groups.map((group) => itemOf(group, named));
  return {
    items,
    more: total - items.reduce((sum, { count }) => sum + count, 0),
    rest: evidence.filter((item) => !inView.has(item))
  };
}
function itemOf(group, named) {
  const [shown, count] = [group.slice(0, named), sizeOf(group)];
  if (count === 1) return { shown, count };
  const { message, source, expected, actual } = group[0] ?? {};
  const isSame = group.every(
    (test) => test.message === message && test.expected === expected && test.actual === actual
  );
  const withoutFailure = ({ label, file, line, end_line }) => ({
    label,
    file,
    line,
    end_line
  });
  const isTold = (index) => !isSame && (index === 0 || count <= named);
  return {
    count,
    shared: isSame ? { message, source, expected, actual } : { source },
    shown: shown.map(
      (test, index) => isTold(index) ? { ...test, source: void 0 } : withoutFailure(test)
    )
  };
}
var AS_PLAIN_TEXT = {
  value: (text) => logLine(text, 200) || '""',
  place: ({ file, line }) => `${logLine(file, 200)}:${line}`
};
function particularsOf({ expected, actual, source }, { rule }, write = AS_PLAIN_TEXT) {
  const got = rule === "expectation-changed" ? "now gets" : "got";
  return [
    expected !== void 0 && `expected ${write.value(expected)}`,
    actual !== void 0 && `${got} ${write.value(actual)}`,
    source && `at ${write.place(source)}`
  ].filter(Boolean).join(", ");
}
function isOnlySentence({ file, message }, { rule }) {
  return rule === "not-checked" && file === void 0 && message !== void 0;
}
function unnamedInherited({ findings, inherited_tests: failing }) {
  const named = new Set(findings.flatMap(({ tests }) => tests));
  return failing.filter((test) => !named.has(test));
}
function linesOf({ line, end_line: last }) {
  if (line === void 0) return "";
  return last !== void 0 && last > line ? `${line}-${last}` : String(line);
}

// src/render/annotations.ts
var MOST_OF_A_LEVEL = 10;
function annotationsOf({ findings, patch }) {
  const own = findings.filter(({ inherited }) => !inherited);
  const byFall = groupBy(own, (finding) => {
    const measure = fallenMeasure(finding);
    return measure ? `${measure.id} ${finding.project ?? ""}` : finding;
  });
  const groups = [...byFall.values()].flatMap((same) => same.slice(0, 1)).map(annotate);
  if (patch && !findings.some(({ rule, evidence }) => rule === "patch-coverage" && evidence.length > 0)) {
    const ranges = patch.uncovered.flatMap(
      ({ file, ranges: ranges2 }) => ranges2.map(([startLine, endLine]) => ({ file, startLine, endLine }))
    );
    ranges.sort((a, b) => b.endLine - b.startLine - (a.endLine - a.startLine));
    const message = "No test covers these changed lines.";
    groups.push(
      ranges.map((range) => ({
        ...range,
        file: logLine(range.file),
        level: "note",
        title: "Not covered",
        message
      }))
    );
  }
  const inTurn = Array.from(
    { length: MOST_OF_A_LEVEL },
    (_, turn) => groups.flatMap((group) => group[turn] ?? [])
  ).flat();
  const byLevel = groupBy(inTurn, ({ level }) => level);
  return LEVELS.flatMap((level) => byLevel.get(level)?.slice(0, MOST_OF_A_LEVEL) ?? []);
}
function annotate(finding) {
  const { rule, level, project, message, advice, evidence } = finding;
  const said = logLine(`${project === void 0 ? "" : `In ${project}: `}${message} ${advice}`);
  const describe = (item) => [
    logLine([item.label === item.file ? "" : item.label, item.message].filter(Boolean).join(": "), 500),
    particularsOf(item, finding)
  ];
  const placed = evidence.filter(({ file }) => file !== void 0);
  if (placed.length === 0) {
    const lines = [said, ...evidence.slice(0, 3).flatMap(describe)];
    return [{ level, title: rule, message: lines.filter(Boolean).join("\n") }];
  }
  const hasLine = ({ line }) => Number(line !== void 0);
  return placed.sort((a, b) => hasLine(b) - hasLine(a)).map((item) => ({
    level,
    title: rule,
    message: [...describe(item), said].filter(Boolean).join("\n"),
    file: logLine(item.file ?? ""),
    startLine: item.line,
    endLine: item.end_line
  }));
}

// src/action/github/comment.ts
var DEFAULT_AUTHOR = "github-actions[bot]";
var MOST_PAGES = 25;
async function keepComment(api, post) {
  const body = `<!-- ${markerOf(post)} run=${post.run.id}.${post.run.attempt} -->
${post.markdown}`;
  const [existing, ...spare] = await findOwn(api, post);
  if (existing) return settle(api, [existing, ...spare], post.run, body);
  const { data: created } = await api.call(
    ({ rest }, repo) => (
      // After a server error the comment may be there all the same, and a retry would double it.
      rest.issues.createComment({ ...repo, issue_number: post.pull, body, request: { retries: 0 } })
    )
  );
  const [first, ...later] = await findOwn(api, post, created.user?.login).catch(() => []);
  return !first || first.id === created.id ? created.html_url : settle(api, [first, ...later], post.run, body);
}
function markerOf({ name }) {
  return `${PREFIX} name=${slugOf(name)}`;
}
async function settle(api, [kept, ...spare], run, body) {
  const isLater = (other) => (other.run.id - run.id || other.run.attempt - run.attempt) > 0;
  if (![kept, ...spare].some(isLater)) {
    await api.call(({ rest }, repo) => rest.issues.updateComment({ ...repo, comment_id: kept.id, body }));
  }
  for (const { id } of spare.filter((other) => !isLater(other))) {
    await api.call(({ rest }, repo) => rest.issues.deleteComment({ ...repo, comment_id: id })).catch((error2) => {
      if (!(error2 instanceof NotFound)) throw error2;
    });
  }
  return kept.url;
}
async function findOwn(api, post, knownAuthor) {
  const marker = new RegExp(`^<!-- ${markerOf(post)} run=(\\d+)\\.(\\d+) -->`);
  const marked = [];
  for (let page = 1; page <= MOST_PAGES; page++) {
    const { data } = await api.call(
      ({ rest }, repo) => rest.issues.listComments({ ...repo, issue_number: post.pull, per_page: PAGE_SIZE, page })
    );
    for (const { id, html_url: url, user, body } of data) {
      const [, runId, attempt] = marker.exec(body ?? "") ?? [];
      const run = { id: Number(runId), attempt: Number(attempt) };
      if (runId && user) marked.push({ id, url, author: user.login, run });
    }
    if (data.length < PAGE_SIZE) break;
  }
  if (marked.every(({ author }) => author === DEFAULT_AUTHOR)) return marked;
  const own = [DEFAULT_AUTHOR, knownAuthor ?? await loginOf(api)];
  return marked.filter(({ author }) => own.includes(author));
}
async function loginOf(api) {
  try {
    return (await api.call(({ rest }) => rest.users.getAuthenticated())).data.login;
  } catch (error2) {
    if (!(error2 instanceof Forbidden)) throw error2;
    const { viewer } = await api.call(
      ({ graphql }) => graphql("{ viewer { login } }")
    );
    return viewer.login.replace(/(\[bot\])?$/, "[bot]");
  }
}

// src/action/publish.ts
var ANNOTATE = { error, warning, note: notice };
function linksOf({ remote }, runId, reportId) {
  const runUrl = `${remote.url}/actions/runs/${runId}`;
  return {
    repositoryUrl: remote.url,
    runUrl,
    artifactUrl: reportId ? `${runUrl}/artifacts/${reportId}` : void 0
  };
}
function setFigures(figures, checkpoints) {
  const rounded = (value) => typeof value === "number" ? Number(value.toFixed(2)) : "";
  setOutput("coverage", rounded(figures?.coverage));
  setOutput("pass-rate", rounded(figures?.test_pass_rate));
  setOutput("checkpoints", checkpoints);
}
function setStatus(status) {
  setOutput("status", status);
  setOutput("degraded", status === "degraded");
}
async function setVerdict(step, verdict, checkpoints) {
  const file = join(step.temp, "verdict.json");
  await writeFile(file, `${JSON.stringify(verdict, null, 2)}
`);
  setOutput("verdict-file", file);
  setStatus(verdict.status);
  setFigures(verdict.current, checkpoints);
}
function annotate2(verdict) {
  for (const { level, message, ...place } of annotationsOf(verdict)) ANNOTATE[level](message, place);
}
async function writeSummary(markdown) {
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(markdown, true).write();
}
async function postComment(step, post) {
  try {
    const url = await keepComment(step.api, post);
    setOutput("comment-url", url);
    info(logLine(`Comment: ${url}`));
    return void 0;
  } catch (error2) {
    if (!(error2 instanceof Forbidden)) return `The comment could not be posted: ${messageOf(error2)}.`;
    return step.event.kind === "pull" && step.event.head.fork ? "A fork's token may not comment. A workflow_run workflow with the command comment can post this." : 'This token may not comment. Give the job the permission "pull-requests: write".';
  }
}

// src/render/figures.ts
var NO_FIGURE = "\u2013";
var NO_CHANGE = "\xB10";
var BARS = "\u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588";
var SPARKLINE_LENGTH = 12;
function figureRowsOf({ current, baseline, peak, trend, metric_settings }) {
  return measuresOf([current ?? [], baseline ?? []].flat(), metric_settings).map((measure) => ({
    measure,
    now: current && measure.valueOf(current),
    change: current && baseline && !current.partial ? changeOf(measure, baseline, current) : null,
    peak: peak[measure.id] ?? null,
    values: trend.flatMap((point) => point[measure.id] ?? [])
  }));
}
function figureTable(rows) {
  return [
    ["", "Now", "Change", peakWord(rows.map(({ measure }) => measure)), "Trend"],
    ...rows.map(({ measure, now, change, peak, values }) => [
      measure.label,
      showValue(measure, now),
      showChange(measure, change),
      showValue(measure, peak),
      sparkline(values, measure)
    ])
  ];
}
function peakWord(measures) {
  return measures.some(({ better }) => better === "lower") ? "Best" : "Peak";
}
function showValue(measure, value) {
  return value === null || value === void 0 ? NO_FIGURE : measure.show(value);
}
function showChange(measure, change) {
  if (change === null) return NO_FIGURE;
  const write = measure.showChange ?? measure.show;
  const size = write(Math.abs(change));
  return size === write(0) ? NO_CHANGE : `${change > 0 ? "+" : "-"}${size}`;
}
function changeNote(measure, change) {
  const shown = showChange(measure, change);
  return change === null || shown === NO_CHANGE || measure.better === null ? "" : ` (${shown})`;
}
function describeFigures(point, settings) {
  return measuresOf([point], settings).filter(({ valueOf }) => valueOf(point) !== null).map((measure) => `${measure.label.toLowerCase()} ${showValue(measure, measure.valueOf(point))}`).join(", ");
}
function showPercent(value) {
  return value === null ? NO_FIGURE : percent(value);
}
function leastRange({ unit }, largest) {
  return unit === "%" ? 5 : Math.abs(largest) / 10 || 1;
}
function sparkline(all, measure) {
  const values = all.slice(-SPARKLINE_LENGTH);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const [middle, range] = [(low + high) / 2, Math.max(leastRange(measure, high), high - low)];
  return values.map((value) => BARS.charAt(Math.round((0.5 + (value - middle) / range) * (BARS.length - 1)))).join("");
}
function shortCommit(commit) {
  return commit && /^[0-9a-f]{7,64}$/.test(commit) ? commit.slice(0, 7) : null;
}
function baselineAge({ baseline, current }) {
  if (!baseline || !current) return "";
  const minutes = Math.floor((timeOf(current) - timeOf(baseline)) / 6e4);
  const span = minutes >= 2 * 24 * 60 ? counted(Math.floor(minutes / (24 * 60)), "day") : minutes >= 120 ? counted(Math.floor(minutes / 60), "hour") : minutes >= 1 ? counted(minutes, "minute") : "moments";
  if (baseline.distance === 0) return `${span} earlier`;
  return `${span} earlier, ${baseline.distance === null ? "some commits" : counted(baseline.distance, "commit")} before the base`;
}

export {
  toFinding,
  gravestFirst,
  isError,
  keysOf,
  UNCHECKED_RULES,
  FALL_RULES,
  causesOf,
  needsAttention,
  fallenMeasure,
  listingOf,
  particularsOf,
  isOnlySentence,
  unnamedInherited,
  linesOf,
  code,
  prose,
  link,
  proseTable,
  folded,
  paragraphs,
  moreBullet,
  bulletList,
  NO_FIGURE,
  NO_CHANGE,
  figureRowsOf,
  figureTable,
  peakWord,
  showValue,
  showChange,
  changeNote,
  describeFigures,
  showPercent,
  leastRange,
  shortCommit,
  baselineAge,
  ACCEPT_LABEL,
  isAccepted,
  pullNumbered,
  mergedPullsOf,
  queuedPulls,
  openPullsAt,
  newestOf,
  downloadArtifact,
  linksOf,
  setFigures,
  setVerdict,
  annotate2 as annotate,
  writeSummary,
  postComment
};
