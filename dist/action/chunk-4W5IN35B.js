import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Api,
  PAGE_SIZE,
  PREFIX,
  Unusable,
  historyName,
  logLine,
  readEvent,
  readFiles,
  readFinishedRun,
  refOf,
  sizeOf,
  writeFiles
} from "./chunk-IZ6ZQBNR.js";
import {
  array,
  boolean,
  check,
  description,
  fallback,
  finite,
  getDotPath,
  integer,
  literal,
  looseObject,
  maxValue,
  minValue,
  nonEmpty,
  nullish,
  number,
  object,
  optional,
  parseJson,
  picklist,
  pipe,
  record,
  regex,
  safeParse,
  strictObject,
  string,
  union
} from "./chunk-YR62PZ3A.js";
import {
  glob
} from "./chunk-2IXSW4MY.js";
import {
  findRepository
} from "./chunk-S72FCO2D.js";
import {
  git,
  tryGit
} from "./chunk-OPG7CT5P.js";
import {
  describeDrop,
  describeTrend,
  require_mod
} from "./chunk-IUAPAPBJ.js";
import {
  DEFAULT_NAME,
  DEFAULT_SETTINGS,
  GATED_MEASURES,
  LEVELS,
  RULE_IDS,
  exceeds,
  fallOf,
  measuresOf,
  nameOf,
  precedes,
  staysBelowPeak,
  timeOf
} from "./chunk-B76T56ZU.js";
import {
  groupBy
} from "./chunk-PSPHJJQF.js";
import {
  legacyHookDecode
} from "./chunk-OHQCQ3IX.js";
import {
  Refusal,
  messageOf
} from "./chunk-MIQ74W4D.js";
import {
  require_graceful_fs
} from "./chunk-JFVOI3CJ.js";
import {
  context
} from "./chunk-SVLF3YMO.js";
import {
  getBooleanInput,
  getInput,
  getMultilineInput,
  warning
} from "./chunk-OFMECGMS.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-OVRNMJZG.js";

// ../../../../work/main/node_modules/retry/lib/retry_operation.js
var require_retry_operation = __commonJS({
  "../../../../work/main/node_modules/retry/lib/retry_operation.js"(exports, module) {
    function RetryOperation(timeouts, options) {
      if (typeof options === "boolean") {
        options = { forever: options };
      }
      this._originalTimeouts = JSON.parse(JSON.stringify(timeouts));
      this._timeouts = timeouts;
      this._options = options || {};
      this._maxRetryTime = options && options.maxRetryTime || Infinity;
      this._fn = null;
      this._errors = [];
      this._attempts = 1;
      this._operationTimeout = null;
      this._operationTimeoutCb = null;
      this._timeout = null;
      this._operationStart = null;
      if (this._options.forever) {
        this._cachedTimeouts = this._timeouts.slice(0);
      }
    }
    module.exports = RetryOperation;
    RetryOperation.prototype.reset = function() {
      this._attempts = 1;
      this._timeouts = this._originalTimeouts;
    };
    RetryOperation.prototype.stop = function() {
      if (this._timeout) {
        clearTimeout(this._timeout);
      }
      this._timeouts = [];
      this._cachedTimeouts = null;
    };
    RetryOperation.prototype.retry = function(err) {
      if (this._timeout) {
        clearTimeout(this._timeout);
      }
      if (!err) {
        return false;
      }
      var currentTime = (/* @__PURE__ */ new Date()).getTime();
      if (err && currentTime - this._operationStart >= this._maxRetryTime) {
        this._errors.unshift(new Error("RetryOperation timeout occurred"));
        return false;
      }
      this._errors.push(err);
      var timeout = this._timeouts.shift();
      if (timeout === void 0) {
        if (this._cachedTimeouts) {
          this._errors.splice(this._errors.length - 1, this._errors.length);
          this._timeouts = this._cachedTimeouts.slice(0);
          timeout = this._timeouts.shift();
        } else {
          return false;
        }
      }
      var self = this;
      var timer = setTimeout(function() {
        self._attempts++;
        if (self._operationTimeoutCb) {
          self._timeout = setTimeout(function() {
            self._operationTimeoutCb(self._attempts);
          }, self._operationTimeout);
          if (self._options.unref) {
            self._timeout.unref();
          }
        }
        self._fn(self._attempts);
      }, timeout);
      if (this._options.unref) {
        timer.unref();
      }
      return true;
    };
    RetryOperation.prototype.attempt = function(fn, timeoutOps) {
      this._fn = fn;
      if (timeoutOps) {
        if (timeoutOps.timeout) {
          this._operationTimeout = timeoutOps.timeout;
        }
        if (timeoutOps.cb) {
          this._operationTimeoutCb = timeoutOps.cb;
        }
      }
      var self = this;
      if (this._operationTimeoutCb) {
        this._timeout = setTimeout(function() {
          self._operationTimeoutCb();
        }, self._operationTimeout);
      }
      this._operationStart = (/* @__PURE__ */ new Date()).getTime();
      this._fn(this._attempts);
    };
    RetryOperation.prototype.try = function(fn) {
      console.log("Using RetryOperation.try() is deprecated");
      this.attempt(fn);
    };
    RetryOperation.prototype.start = function(fn) {
      console.log("Using RetryOperation.start() is deprecated");
      this.attempt(fn);
    };
    RetryOperation.prototype.start = RetryOperation.prototype.try;
    RetryOperation.prototype.errors = function() {
      return this._errors;
    };
    RetryOperation.prototype.attempts = function() {
      return this._attempts;
    };
    RetryOperation.prototype.mainError = function() {
      if (this._errors.length === 0) {
        return null;
      }
      var counts = {};
      var mainError = null;
      var mainErrorCount = 0;
      for (var i = 0; i < this._errors.length; i++) {
        var error = this._errors[i];
        var message = error.message;
        var count3 = (counts[message] || 0) + 1;
        counts[message] = count3;
        if (count3 >= mainErrorCount) {
          mainError = error;
          mainErrorCount = count3;
        }
      }
      return mainError;
    };
  }
});

// ../../../../work/main/node_modules/retry/lib/retry.js
var require_retry = __commonJS({
  "../../../../work/main/node_modules/retry/lib/retry.js"(exports) {
    var RetryOperation = require_retry_operation();
    exports.operation = function(options) {
      var timeouts = exports.timeouts(options);
      return new RetryOperation(timeouts, {
        forever: options && options.forever,
        unref: options && options.unref,
        maxRetryTime: options && options.maxRetryTime
      });
    };
    exports.timeouts = function(options) {
      if (options instanceof Array) {
        return [].concat(options);
      }
      var opts = {
        retries: 10,
        factor: 2,
        minTimeout: 1 * 1e3,
        maxTimeout: Infinity,
        randomize: false
      };
      for (var key in options) {
        opts[key] = options[key];
      }
      if (opts.minTimeout > opts.maxTimeout) {
        throw new Error("minTimeout is greater than maxTimeout");
      }
      var timeouts = [];
      for (var i = 0; i < opts.retries; i++) {
        timeouts.push(this.createTimeout(i, opts));
      }
      if (options && options.forever && !timeouts.length) {
        timeouts.push(this.createTimeout(i, opts));
      }
      timeouts.sort(function(a, b) {
        return a - b;
      });
      return timeouts;
    };
    exports.createTimeout = function(attempt, opts) {
      var random = opts.randomize ? Math.random() + 1 : 1;
      var timeout = Math.round(random * opts.minTimeout * Math.pow(opts.factor, attempt));
      timeout = Math.min(timeout, opts.maxTimeout);
      return timeout;
    };
    exports.wrap = function(obj, options, methods) {
      if (options instanceof Array) {
        methods = options;
        options = null;
      }
      if (!methods) {
        methods = [];
        for (var key in obj) {
          if (typeof obj[key] === "function") {
            methods.push(key);
          }
        }
      }
      for (var i = 0; i < methods.length; i++) {
        var method = methods[i];
        var original = obj[method];
        obj[method] = function retryWrapper(original2) {
          var op = exports.operation(options);
          var args = Array.prototype.slice.call(arguments, 1);
          var callback = args.pop();
          args.push(function(err) {
            if (op.retry(err)) {
              return;
            }
            if (err) {
              arguments[0] = op.mainError();
            }
            callback.apply(this, arguments);
          });
          op.attempt(function() {
            original2.apply(obj, args);
          });
        }.bind(obj, original);
        obj[method].options = options;
      }
    };
  }
});

// ../../../../work/main/node_modules/retry/index.js
var require_retry2 = __commonJS({
  "../../../../work/main/node_modules/retry/index.js"(exports, module) {
    module.exports = require_retry();
  }
});

// ../../../../work/main/node_modules/proper-lockfile/node_modules/signal-exit/signals.js
var require_signals = __commonJS({
  "../../../../work/main/node_modules/proper-lockfile/node_modules/signal-exit/signals.js"(exports, module) {
    module.exports = [
      "SIGABRT",
      "SIGALRM",
      "SIGHUP",
      "SIGINT",
      "SIGTERM"
    ];
    if (process.platform !== "win32") {
      module.exports.push(
        "SIGVTALRM",
        "SIGXCPU",
        "SIGXFSZ",
        "SIGUSR2",
        "SIGTRAP",
        "SIGSYS",
        "SIGQUIT",
        "SIGIOT"
        // should detect profiler and enable/disable accordingly.
        // see #21
        // 'SIGPROF'
      );
    }
    if (process.platform === "linux") {
      module.exports.push(
        "SIGIO",
        "SIGPOLL",
        "SIGPWR",
        "SIGSTKFLT",
        "SIGUNUSED"
      );
    }
  }
});

// ../../../../work/main/node_modules/proper-lockfile/node_modules/signal-exit/index.js
var require_signal_exit = __commonJS({
  "../../../../work/main/node_modules/proper-lockfile/node_modules/signal-exit/index.js"(exports, module) {
    var process6 = global.process;
    var processOk = function(process7) {
      return process7 && typeof process7 === "object" && typeof process7.removeListener === "function" && typeof process7.emit === "function" && typeof process7.reallyExit === "function" && typeof process7.listeners === "function" && typeof process7.kill === "function" && typeof process7.pid === "number" && typeof process7.on === "function";
    };
    if (!processOk(process6)) {
      module.exports = function() {
        return function() {
        };
      };
    } else {
      assert = __require("assert");
      signals = require_signals();
      isWin = /^win/i.test(process6.platform);
      EE = __require("events");
      if (typeof EE !== "function") {
        EE = EE.EventEmitter;
      }
      if (process6.__signal_exit_emitter__) {
        emitter = process6.__signal_exit_emitter__;
      } else {
        emitter = process6.__signal_exit_emitter__ = new EE();
        emitter.count = 0;
        emitter.emitted = {};
      }
      if (!emitter.infinite) {
        emitter.setMaxListeners(Infinity);
        emitter.infinite = true;
      }
      module.exports = function(cb, opts) {
        if (!processOk(global.process)) {
          return function() {
          };
        }
        assert.equal(typeof cb, "function", "a callback must be provided for exit handler");
        if (loaded === false) {
          load();
        }
        var ev = "exit";
        if (opts && opts.alwaysLast) {
          ev = "afterexit";
        }
        var remove = function() {
          emitter.removeListener(ev, cb);
          if (emitter.listeners("exit").length === 0 && emitter.listeners("afterexit").length === 0) {
            unload();
          }
        };
        emitter.on(ev, cb);
        return remove;
      };
      unload = function unload2() {
        if (!loaded || !processOk(global.process)) {
          return;
        }
        loaded = false;
        signals.forEach(function(sig) {
          try {
            process6.removeListener(sig, sigListeners[sig]);
          } catch (er) {
          }
        });
        process6.emit = originalProcessEmit;
        process6.reallyExit = originalProcessReallyExit;
        emitter.count -= 1;
      };
      module.exports.unload = unload;
      emit = function emit2(event, code, signal) {
        if (emitter.emitted[event]) {
          return;
        }
        emitter.emitted[event] = true;
        emitter.emit(event, code, signal);
      };
      sigListeners = {};
      signals.forEach(function(sig) {
        sigListeners[sig] = function listener() {
          if (!processOk(global.process)) {
            return;
          }
          var listeners = process6.listeners(sig);
          if (listeners.length === emitter.count) {
            unload();
            emit("exit", null, sig);
            emit("afterexit", null, sig);
            if (isWin && sig === "SIGHUP") {
              sig = "SIGINT";
            }
            process6.kill(process6.pid, sig);
          }
        };
      });
      module.exports.signals = function() {
        return signals;
      };
      loaded = false;
      load = function load2() {
        if (loaded || !processOk(global.process)) {
          return;
        }
        loaded = true;
        emitter.count += 1;
        signals = signals.filter(function(sig) {
          try {
            process6.on(sig, sigListeners[sig]);
            return true;
          } catch (er) {
            return false;
          }
        });
        process6.emit = processEmit;
        process6.reallyExit = processReallyExit;
      };
      module.exports.load = load;
      originalProcessReallyExit = process6.reallyExit;
      processReallyExit = function processReallyExit2(code) {
        if (!processOk(global.process)) {
          return;
        }
        process6.exitCode = code || /* istanbul ignore next */
        0;
        emit("exit", process6.exitCode, null);
        emit("afterexit", process6.exitCode, null);
        originalProcessReallyExit.call(process6, process6.exitCode);
      };
      originalProcessEmit = process6.emit;
      processEmit = function processEmit2(ev, arg) {
        if (ev === "exit" && processOk(global.process)) {
          if (arg !== void 0) {
            process6.exitCode = arg;
          }
          var ret = originalProcessEmit.apply(this, arguments);
          emit("exit", process6.exitCode, null);
          emit("afterexit", process6.exitCode, null);
          return ret;
        } else {
          return originalProcessEmit.apply(this, arguments);
        }
      };
    }
    var assert;
    var signals;
    var isWin;
    var EE;
    var emitter;
    var unload;
    var emit;
    var sigListeners;
    var loaded;
    var load;
    var originalProcessReallyExit;
    var processReallyExit;
    var originalProcessEmit;
    var processEmit;
  }
});

// ../../../../work/main/node_modules/proper-lockfile/lib/mtime-precision.js
var require_mtime_precision = __commonJS({
  "../../../../work/main/node_modules/proper-lockfile/lib/mtime-precision.js"(exports, module) {
    "use strict";
    var cacheSymbol = /* @__PURE__ */ Symbol();
    function probe(file, fs2, callback) {
      const cachedPrecision = fs2[cacheSymbol];
      if (cachedPrecision) {
        return fs2.stat(file, (err, stat2) => {
          if (err) {
            return callback(err);
          }
          callback(null, stat2.mtime, cachedPrecision);
        });
      }
      const mtime = new Date(Math.ceil(Date.now() / 1e3) * 1e3 + 5);
      fs2.utimes(file, mtime, mtime, (err) => {
        if (err) {
          return callback(err);
        }
        fs2.stat(file, (err2, stat2) => {
          if (err2) {
            return callback(err2);
          }
          const precision = stat2.mtime.getTime() % 1e3 === 0 ? "s" : "ms";
          Object.defineProperty(fs2, cacheSymbol, { value: precision });
          callback(null, stat2.mtime, precision);
        });
      });
    }
    function getMtime(precision) {
      let now = Date.now();
      if (precision === "s") {
        now = Math.ceil(now / 1e3) * 1e3;
      }
      return new Date(now);
    }
    module.exports.probe = probe;
    module.exports.getMtime = getMtime;
  }
});

// ../../../../work/main/node_modules/proper-lockfile/lib/lockfile.js
var require_lockfile = __commonJS({
  "../../../../work/main/node_modules/proper-lockfile/lib/lockfile.js"(exports, module) {
    "use strict";
    var path3 = __require("path");
    var fs2 = require_graceful_fs();
    var retry = require_retry2();
    var onExit = require_signal_exit();
    var mtimePrecision = require_mtime_precision();
    var locks = {};
    function getLockFile(file, options) {
      return options.lockfilePath || `${file}.lock`;
    }
    function resolveCanonicalPath(file, options, callback) {
      if (!options.realpath) {
        return callback(null, path3.resolve(file));
      }
      options.fs.realpath(file, callback);
    }
    function acquireLock(file, options, callback) {
      const lockfilePath = getLockFile(file, options);
      options.fs.mkdir(lockfilePath, (err) => {
        if (!err) {
          return mtimePrecision.probe(lockfilePath, options.fs, (err2, mtime, mtimePrecision2) => {
            if (err2) {
              options.fs.rmdir(lockfilePath, () => {
              });
              return callback(err2);
            }
            callback(null, mtime, mtimePrecision2);
          });
        }
        if (err.code !== "EEXIST") {
          return callback(err);
        }
        if (options.stale <= 0) {
          return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
        }
        options.fs.stat(lockfilePath, (err2, stat2) => {
          if (err2) {
            if (err2.code === "ENOENT") {
              return acquireLock(file, { ...options, stale: 0 }, callback);
            }
            return callback(err2);
          }
          if (!isLockStale(stat2, options)) {
            return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
          }
          removeLock(file, options, (err3) => {
            if (err3) {
              return callback(err3);
            }
            acquireLock(file, { ...options, stale: 0 }, callback);
          });
        });
      });
    }
    function isLockStale(stat2, options) {
      return stat2.mtime.getTime() < Date.now() - options.stale;
    }
    function removeLock(file, options, callback) {
      options.fs.rmdir(getLockFile(file, options), (err) => {
        if (err && err.code !== "ENOENT") {
          return callback(err);
        }
        callback();
      });
    }
    function updateLock(file, options) {
      const lock3 = locks[file];
      if (lock3.updateTimeout) {
        return;
      }
      lock3.updateDelay = lock3.updateDelay || options.update;
      lock3.updateTimeout = setTimeout(() => {
        lock3.updateTimeout = null;
        options.fs.stat(lock3.lockfilePath, (err, stat2) => {
          const isOverThreshold = lock3.lastUpdate + options.stale < Date.now();
          if (err) {
            if (err.code === "ENOENT" || isOverThreshold) {
              return setLockAsCompromised(file, lock3, Object.assign(err, { code: "ECOMPROMISED" }));
            }
            lock3.updateDelay = 1e3;
            return updateLock(file, options);
          }
          const isMtimeOurs = lock3.mtime.getTime() === stat2.mtime.getTime();
          if (!isMtimeOurs) {
            return setLockAsCompromised(
              file,
              lock3,
              Object.assign(
                new Error("Unable to update lock within the stale threshold"),
                { code: "ECOMPROMISED" }
              )
            );
          }
          const mtime = mtimePrecision.getMtime(lock3.mtimePrecision);
          options.fs.utimes(lock3.lockfilePath, mtime, mtime, (err2) => {
            const isOverThreshold2 = lock3.lastUpdate + options.stale < Date.now();
            if (lock3.released) {
              return;
            }
            if (err2) {
              if (err2.code === "ENOENT" || isOverThreshold2) {
                return setLockAsCompromised(file, lock3, Object.assign(err2, { code: "ECOMPROMISED" }));
              }
              lock3.updateDelay = 1e3;
              return updateLock(file, options);
            }
            lock3.mtime = mtime;
            lock3.lastUpdate = Date.now();
            lock3.updateDelay = null;
            updateLock(file, options);
          });
        });
      }, lock3.updateDelay);
      if (lock3.updateTimeout.unref) {
        lock3.updateTimeout.unref();
      }
    }
    function setLockAsCompromised(file, lock3, err) {
      lock3.released = true;
      if (lock3.updateTimeout) {
        clearTimeout(lock3.updateTimeout);
      }
      if (locks[file] === lock3) {
        delete locks[file];
      }
      lock3.options.onCompromised(err);
    }
    function lock2(file, options, callback) {
      options = {
        stale: 1e4,
        update: null,
        realpath: true,
        retries: 0,
        fs: fs2,
        onCompromised: (err) => {
          throw err;
        },
        ...options
      };
      options.retries = options.retries || 0;
      options.retries = typeof options.retries === "number" ? { retries: options.retries } : options.retries;
      options.stale = Math.max(options.stale || 0, 2e3);
      options.update = options.update == null ? options.stale / 2 : options.update || 0;
      options.update = Math.max(Math.min(options.update, options.stale / 2), 1e3);
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        const operation = retry.operation(options.retries);
        operation.attempt(() => {
          acquireLock(file2, options, (err2, mtime, mtimePrecision2) => {
            if (operation.retry(err2)) {
              return;
            }
            if (err2) {
              return callback(operation.mainError());
            }
            const lock3 = locks[file2] = {
              lockfilePath: getLockFile(file2, options),
              mtime,
              mtimePrecision: mtimePrecision2,
              options,
              lastUpdate: Date.now()
            };
            updateLock(file2, options);
            callback(null, (releasedCallback) => {
              if (lock3.released) {
                return releasedCallback && releasedCallback(Object.assign(new Error("Lock is already released"), { code: "ERELEASED" }));
              }
              unlock(file2, { ...options, realpath: false }, releasedCallback);
            });
          });
        });
      });
    }
    function unlock(file, options, callback) {
      options = {
        fs: fs2,
        realpath: true,
        ...options
      };
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        const lock3 = locks[file2];
        if (!lock3) {
          return callback(Object.assign(new Error("Lock is not acquired/owned by you"), { code: "ENOTACQUIRED" }));
        }
        lock3.updateTimeout && clearTimeout(lock3.updateTimeout);
        lock3.released = true;
        delete locks[file2];
        removeLock(file2, options, callback);
      });
    }
    function check2(file, options, callback) {
      options = {
        stale: 1e4,
        realpath: true,
        fs: fs2,
        ...options
      };
      options.stale = Math.max(options.stale || 0, 2e3);
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        options.fs.stat(getLockFile(file2, options), (err2, stat2) => {
          if (err2) {
            return err2.code === "ENOENT" ? callback(null, false) : callback(err2);
          }
          return callback(null, !isLockStale(stat2, options));
        });
      });
    }
    function getLocks() {
      return locks;
    }
    onExit(() => {
      for (const file in locks) {
        const options = locks[file].options;
        try {
          options.fs.rmdirSync(getLockFile(file, options));
        } catch (e) {
        }
      }
    });
    module.exports.lock = lock2;
    module.exports.unlock = unlock;
    module.exports.check = check2;
    module.exports.getLocks = getLocks;
  }
});

// ../../../../work/main/node_modules/proper-lockfile/lib/adapter.js
var require_adapter = __commonJS({
  "../../../../work/main/node_modules/proper-lockfile/lib/adapter.js"(exports, module) {
    "use strict";
    var fs2 = require_graceful_fs();
    function createSyncFs(fs3) {
      const methods = ["mkdir", "realpath", "stat", "rmdir", "utimes"];
      const newFs = { ...fs3 };
      methods.forEach((method) => {
        newFs[method] = (...args) => {
          const callback = args.pop();
          let ret;
          try {
            ret = fs3[`${method}Sync`](...args);
          } catch (err) {
            return callback(err);
          }
          callback(null, ret);
        };
      });
      return newFs;
    }
    function toPromise(method) {
      return (...args) => new Promise((resolve3, reject) => {
        args.push((err, result) => {
          if (err) {
            reject(err);
          } else {
            resolve3(result);
          }
        });
        method(...args);
      });
    }
    function toSync(method) {
      return (...args) => {
        let err;
        let result;
        args.push((_err, _result) => {
          err = _err;
          result = _result;
        });
        method(...args);
        if (err) {
          throw err;
        }
        return result;
      };
    }
    function toSyncOptions(options) {
      options = { ...options };
      options.fs = createSyncFs(options.fs || fs2);
      if (typeof options.retries === "number" && options.retries > 0 || options.retries && typeof options.retries.retries === "number" && options.retries.retries > 0) {
        throw Object.assign(new Error("Cannot use retries with the sync api"), { code: "ESYNC" });
      }
      return options;
    }
    module.exports = {
      toPromise,
      toSync,
      toSyncOptions
    };
  }
});

// ../../../../work/main/node_modules/proper-lockfile/index.js
var require_proper_lockfile = __commonJS({
  "../../../../work/main/node_modules/proper-lockfile/index.js"(exports, module) {
    "use strict";
    var lockfile = require_lockfile();
    var { toPromise, toSync, toSyncOptions } = require_adapter();
    async function lock2(file, options) {
      const release = await toPromise(lockfile.lock)(file, options);
      return toPromise(release);
    }
    function lockSync(file, options) {
      const release = toSync(lockfile.lock)(file, toSyncOptions(options));
      return toSync(release);
    }
    function unlock(file, options) {
      return toPromise(lockfile.unlock)(file, options);
    }
    function unlockSync(file, options) {
      return toSync(lockfile.unlock)(file, toSyncOptions(options));
    }
    function check2(file, options) {
      return toPromise(lockfile.check)(file, options);
    }
    function checkSync(file, options) {
      return toSync(lockfile.check)(file, toSyncOptions(options));
    }
    module.exports = lock2;
    module.exports.lock = lock2;
    module.exports.unlock = unlock;
    module.exports.lockSync = lockSync;
    module.exports.unlockSync = unlockSync;
    module.exports.check = check2;
    module.exports.checkSync = checkSync;
  }
});

// src/git/fetch.ts
function configEnvironment(settings) {
  const first = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  const env = { GIT_CONFIG_COUNT: String(first + settings.length) };
  for (const [index, [key, value]] of settings.entries()) {
    env[`GIT_CONFIG_KEY_${first + index}`] = key;
    env[`GIT_CONFIG_VALUE_${first + index}`] = value;
  }
  return env;
}
function credentialsFor({ url, token }) {
  const header = `http.${url}.extraheader`;
  return configEnvironment([
    // The empty value drops a header that the checkout kept: GitHub refuses a request with two.
    [header, ""],
    [header, `Authorization: Basic ${btoa(`x-access-token:${token}`)}`],
    ["credential.helper", ""]
  ]);
}
var FETCH = [
  "fetch",
  "--quiet",
  "--no-tags",
  "--no-recurse-submodules",
  "--no-write-fetch-head",
  "--no-auto-gc"
];
async function fetchCommit(root, commit, remote, signal) {
  if (await tryGit(root, ["cat-file", "-e", "--end-of-options", `${commit}^{commit}`]) !== null) return;
  const depth = await isShallow(root) ? ["--depth=1"] : [];
  await git(root, [...FETCH, ...depth, "--", remote.url, commit], { env: credentialsFor(remote), signal });
}
async function fetchAncestors(root, { commit, count: count3 }, remote, signal) {
  if (!await isShallow(root)) return;
  await git(root, [...FETCH, `--deepen=${count3}`, "--", remote.url, commit], {
    env: credentialsFor(remote),
    signal
  });
}
async function isShallow(root) {
  return await git(root, ["rev-parse", "--is-shallow-repository"]) === "true";
}
async function readCommit(root, commit) {
  const [header = ""] = (await git(root, ["cat-file", "commit", commit])).split("\n\n");
  return {
    parents: header.match(/(?<=^parent )\w+$/gm) ?? [],
    time: Number(/^committer .* (\d+) \S+$/m.exec(header)?.[1]) * 1e3
  };
}

// src/action/step.ts
import { mkdtemp, realpath as realpath2 } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as join4, resolve as resolve2 } from "node:path";

// src/pipeline/workspace.ts
import { dirname as dirname4, join as join3, relative as relative2, resolve, sep } from "node:path";

// src/config/load.ts
import { readFile } from "node:fs/promises";

// src/config/parse.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

// src/engine/json.ts
function jsonText(bytes) {
  return legacyHookDecode(bytes);
}

// src/config/schema.ts
var DEFAULT_HOOK_TIMEOUT = 240;
var DEFAULT_VERIFY_BUDGET = 120;
function option(schema, description2) {
  return optional(pipe(schema, description(description2)));
}
var text = pipe(string(), nonEmpty("It is empty"));
var globs = union([text, array(text)]);
var points = pipe(number(), minValue(0), maxValue(100));
var positive = pipe(number(), integer(), minValue(1));
var level = optional(picklist([...LEVELS, "off"]));
var RulesSchema = strictObject(
  Object.fromEntries(RULE_IDS.map((id) => [id, level]))
);
var HookSchema = strictObject({
  run: option(text, "A quicker command for the end of each response, judged as a partial run."),
  timeout: option(positive, `Seconds that the hook lets the tests run. Default: ${DEFAULT_HOOK_TIMEOUT}.`),
  ignore: option(globs, "Globs of files whose changes run no tests, beside prose and pictures.")
});
var VerifySchema = strictObject({ budget: optional(positive) });
var MetricSchema = strictObject({
  run: optional(text),
  better: optional(picklist(["lower", "higher"])),
  tolerance: optional(
    union(
      [pipe(number(), minValue(0)), pipe(string(), regex(/^\d+(\.\d+)? ?%$/))],
      'It must be a number, or a percentage such as "5%"'
    )
  ),
  unit: optional(text)
});
var ConfigSchema = strictObject({
  $schema: optional(string()),
  tests: option(globs, "Globs of the test reports. Default: found."),
  coverage: option(globs, "Globs of the coverage reports; `[]` for none. Default: found."),
  lint: option(globs, "Globs of the reports of linters and type checkers. Default: none."),
  run: option(
    text,
    "The shell command that runs the tests and writes the reports. Default: the runner that is found."
  ),
  checks: option(
    record(string(), text),
    "Name -> shell command, for `record`, the guard and the hook. Output that is a lint report is ratcheted. The guard's default: typecheck and test."
  ),
  metrics: option(
    record(string(), MetricSchema),
    "Name -> `run` (a command that prints the number), `better` (`lower` or `higher`), `tolerance` and `unit`."
  ),
  verify: option(
    union([boolean(), VerifySchema]),
    `\`true\`, or \`{ "budget": SECONDS }\`, runs the probes in \`record\`, the guard and the hook. Default: off; ${DEFAULT_VERIFY_BUDGET} seconds.`
  ),
  setup: option(
    text,
    "The shell command that installs dependencies in a copy of another commit, such as `npm ci`."
  ),
  projects: option(globs, "Folders or globs of a monorepo's projects, or `auto` for those of its workspace."),
  threshold: option(
    points,
    `Points of fall that make \`drop\` and \`trend\` an error. Default: ${DEFAULT_SETTINGS.threshold}.`
  ),
  warnThreshold: option(
    points,
    `Points of fall in coverage that get a warning. Default: ${DEFAULT_SETTINGS.warnThreshold}.`
  ),
  window: option(positive, `How many checkpoints \`trend\` averages. Default: ${DEFAULT_SETTINGS.window}.`),
  maxResponses: option(
    positive,
    `The response count at which a conversation is long. Default: ${DEFAULT_SETTINGS.maxResponses}.`
  ),
  minPatchCoverage: option(points, "The least coverage of changed lines, in percent. Default: none."),
  rules: option(RulesSchema, "Rule -> `error`, `warning`, `note` or `off`."),
  hook: option(HookSchema, "Settings of the agent hook.")
});

// src/config/parse.ts
var KEYS_UNDER = {
  rules: RulesSchema.entries,
  hook: HookSchema.entries,
  verify: VerifySchema.entries,
  metrics: MetricSchema.entries
};
function parseConfig(bytes, name) {
  let parsed;
  try {
    parsed = JSON.parse(jsonText(bytes));
  } catch (error) {
    throw new Refusal(
      `${name} is not valid JSON (${messageOf(error)}). JSON allows no comments or trailing commas.`
    );
  }
  const result = safeParse(ConfigSchema, Array.isArray(parsed) ? "a list" : parsed);
  if (!result.success) throw new Refusal(`${name}: ${explain(result.issues[0])}`);
  const { tests, coverage, lint, run, setup, checks: checks2, verify, projects, hook, ...settings } = result.output;
  const commands = Object.entries(settings.metrics ?? {}).flatMap(
    ([metric, { run: command }]) => command === void 0 ? [] : [[metric, command]]
  );
  delete settings.$schema;
  return {
    settings: { ...DEFAULT_SETTINGS, ...settings },
    tests: listed(tests),
    coverage: listed(coverage),
    lint: listed(lint),
    run,
    setup,
    checks: checks2,
    metrics: commands.length > 0 ? Object.fromEntries(commands) : void 0,
    verify: verify ? { budget: DEFAULT_VERIFY_BUDGET, ...verify !== true && verify } : void 0,
    projects: listed(projects),
    hook: hook && { ...hook, ignore: listed(hook.ignore) }
  };
}
function listed(globs2) {
  return typeof globs2 === "string" ? [globs2] : globs2;
}
function explain(issue) {
  const path3 = getDotPath(issue);
  if (path3 === null) return "it must hold one JSON object.";
  if (issue.expected !== "never") return `"${path3}" is wrong. ${issue.message}.`;
  const keys = issue.path?.map(({ key }) => String(key)) ?? [];
  const known = keys.length > 1 && KEYS_UNDER[keys[0] ?? ""] || ConfigSchema.entries;
  return `unknown key "${path3}". Did you mean "${(0, import_fastest_levenshtein.closest)(keys.at(-1) ?? "", Object.keys(known))}"?`;
}

// src/config/load.ts
var CONFIG_FILE = ".quality-ratchet.json";
var NO_CONFIG = { settings: DEFAULT_SETTINGS };
async function loadConfig(path3, { required = false } = {}) {
  const bytes = await readFile(path3).catch((error) => {
    if (!required && error.code === "ENOENT") return null;
    throw new Refusal(`The configuration ${path3} cannot be read: ${messageOf(error)}`);
  });
  return bytes ? parseConfig(bytes, path3) : NO_CONFIG;
}

// src/history/file-store.ts
import { constants } from "node:fs";
import { copyFile, link, mkdir as mkdir2, readdir as readdir2, readFile as readFile3, rm as rm2, writeFile as writeFile2 } from "node:fs/promises";
import { dirname as dirname3, join as join2, relative } from "node:path";

// src/history/atomic-write.ts
import { readdir, realpath, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { Readable as Readable2 } from "node:stream";

// ../../../../work/main/node_modules/atomically/dist/index.js
import { once } from "node:events";
import { createWriteStream } from "node:fs";
import path2 from "node:path";
import { Readable } from "node:stream";

// ../../../../work/main/node_modules/stubborn-fs/dist/index.js
import fs from "node:fs";
import { promisify } from "node:util";

// ../../../../work/main/node_modules/stubborn-utils/dist/attemptify_async.js
var attemptifyAsync = (fn, options) => {
  const { onError } = options;
  return function attemptified(...args) {
    return fn.apply(void 0, args).catch(onError);
  };
};
var attemptify_async_default = attemptifyAsync;

// ../../../../work/main/node_modules/stubborn-utils/dist/attemptify_sync.js
var attemptifySync = (fn, options) => {
  const { onError } = options;
  return function attemptified(...args) {
    try {
      return fn.apply(void 0, args);
    } catch (error) {
      return onError(error);
    }
  };
};
var attemptify_sync_default = attemptifySync;

// ../../../../work/main/node_modules/stubborn-utils/dist/constants.js
var RETRY_INTERVAL = 250;

// ../../../../work/main/node_modules/stubborn-utils/dist/retryify_async.js
var retryifyAsync = (fn, options) => {
  const { isRetriable } = options;
  return function retryified(options2) {
    const { timeout } = options2;
    const interval = options2.interval ?? RETRY_INTERVAL;
    const timestamp = Date.now() + timeout;
    return function attempt(...args) {
      return fn.apply(void 0, args).catch((error) => {
        if (!isRetriable(error))
          throw error;
        if (Date.now() >= timestamp)
          throw error;
        const delay = Math.round(interval * Math.random());
        if (delay > 0) {
          const delayPromise = new Promise((resolve3) => setTimeout(resolve3, delay));
          return delayPromise.then(() => attempt.apply(void 0, args));
        } else {
          return attempt.apply(void 0, args);
        }
      });
    };
  };
};
var retryify_async_default = retryifyAsync;

// ../../../../work/main/node_modules/stubborn-utils/dist/retryify_sync.js
var retryifySync = (fn, options) => {
  const { isRetriable } = options;
  return function retryified(options2) {
    const { timeout } = options2;
    const timestamp = Date.now() + timeout;
    return function attempt(...args) {
      while (true) {
        try {
          return fn.apply(void 0, args);
        } catch (error) {
          if (!isRetriable(error))
            throw error;
          if (Date.now() >= timestamp)
            throw error;
          continue;
        }
      }
    };
  };
};
var retryify_sync_default = retryifySync;

// ../../../../work/main/node_modules/stubborn-fs/dist/constants.js
import process2 from "node:process";

// ../../../../work/main/node_modules/stubborn-fs/dist/handlers.js
var Handlers = {
  /* API */
  isChangeErrorOk: (error) => {
    if (!Handlers.isNodeError(error))
      return false;
    const { code } = error;
    if (code === "ENOSYS")
      return true;
    if (!IS_USER_ROOT && (code === "EINVAL" || code === "EPERM"))
      return true;
    return false;
  },
  isNodeError: (error) => {
    return error instanceof Error;
  },
  isRetriableError: (error) => {
    if (!Handlers.isNodeError(error))
      return false;
    const { code } = error;
    if (code === "EMFILE" || code === "ENFILE" || code === "EAGAIN" || code === "EBUSY" || code === "EACCESS" || code === "EACCES" || code === "EACCS" || code === "EPERM")
      return true;
    return false;
  },
  onChangeError: (error) => {
    if (!Handlers.isNodeError(error))
      throw error;
    if (Handlers.isChangeErrorOk(error))
      return;
    throw error;
  }
};
var handlers_default = Handlers;

// ../../../../work/main/node_modules/stubborn-fs/dist/constants.js
var ATTEMPTIFY_CHANGE_ERROR_OPTIONS = {
  onError: handlers_default.onChangeError
};
var ATTEMPTIFY_NOOP_OPTIONS = {
  onError: () => void 0
};
var IS_USER_ROOT = process2.getuid ? !process2.getuid() : false;
var RETRYIFY_OPTIONS = {
  isRetriable: handlers_default.isRetriableError
};

// ../../../../work/main/node_modules/stubborn-fs/dist/index.js
var FS = {
  attempt: {
    /* ASYNC */
    chmod: attemptify_async_default(promisify(fs.chmod), ATTEMPTIFY_CHANGE_ERROR_OPTIONS),
    chown: attemptify_async_default(promisify(fs.chown), ATTEMPTIFY_CHANGE_ERROR_OPTIONS),
    close: attemptify_async_default(promisify(fs.close), ATTEMPTIFY_NOOP_OPTIONS),
    fsync: attemptify_async_default(promisify(fs.fsync), ATTEMPTIFY_NOOP_OPTIONS),
    mkdir: attemptify_async_default(promisify(fs.mkdir), ATTEMPTIFY_NOOP_OPTIONS),
    realpath: attemptify_async_default(promisify(fs.realpath), ATTEMPTIFY_NOOP_OPTIONS),
    stat: attemptify_async_default(promisify(fs.stat), ATTEMPTIFY_NOOP_OPTIONS),
    unlink: attemptify_async_default(promisify(fs.unlink), ATTEMPTIFY_NOOP_OPTIONS),
    /* SYNC */
    chmodSync: attemptify_sync_default(fs.chmodSync, ATTEMPTIFY_CHANGE_ERROR_OPTIONS),
    chownSync: attemptify_sync_default(fs.chownSync, ATTEMPTIFY_CHANGE_ERROR_OPTIONS),
    closeSync: attemptify_sync_default(fs.closeSync, ATTEMPTIFY_NOOP_OPTIONS),
    existsSync: attemptify_sync_default(fs.existsSync, ATTEMPTIFY_NOOP_OPTIONS),
    fsyncSync: attemptify_sync_default(fs.fsync, ATTEMPTIFY_NOOP_OPTIONS),
    mkdirSync: attemptify_sync_default(fs.mkdirSync, ATTEMPTIFY_NOOP_OPTIONS),
    realpathSync: attemptify_sync_default(fs.realpathSync, ATTEMPTIFY_NOOP_OPTIONS),
    statSync: attemptify_sync_default(fs.statSync, ATTEMPTIFY_NOOP_OPTIONS),
    unlinkSync: attemptify_sync_default(fs.unlinkSync, ATTEMPTIFY_NOOP_OPTIONS)
  },
  retry: {
    /* ASYNC */
    close: retryify_async_default(promisify(fs.close), RETRYIFY_OPTIONS),
    fsync: retryify_async_default(promisify(fs.fsync), RETRYIFY_OPTIONS),
    open: retryify_async_default(promisify(fs.open), RETRYIFY_OPTIONS),
    readFile: retryify_async_default(promisify(fs.readFile), RETRYIFY_OPTIONS),
    rename: retryify_async_default(promisify(fs.rename), RETRYIFY_OPTIONS),
    stat: retryify_async_default(promisify(fs.stat), RETRYIFY_OPTIONS),
    write: retryify_async_default(promisify(fs.write), RETRYIFY_OPTIONS),
    writeFile: retryify_async_default(promisify(fs.writeFile), RETRYIFY_OPTIONS),
    /* SYNC */
    closeSync: retryify_sync_default(fs.closeSync, RETRYIFY_OPTIONS),
    fsyncSync: retryify_sync_default(fs.fsyncSync, RETRYIFY_OPTIONS),
    openSync: retryify_sync_default(fs.openSync, RETRYIFY_OPTIONS),
    readFileSync: retryify_sync_default(fs.readFileSync, RETRYIFY_OPTIONS),
    renameSync: retryify_sync_default(fs.renameSync, RETRYIFY_OPTIONS),
    statSync: retryify_sync_default(fs.statSync, RETRYIFY_OPTIONS),
    writeSync: retryify_sync_default(fs.writeSync, RETRYIFY_OPTIONS),
    writeFileSync: retryify_sync_default(fs.writeFileSync, RETRYIFY_OPTIONS)
  }
};
var dist_default = FS;

// ../../../../work/main/node_modules/atomically/dist/constants.js
import process3 from "node:process";
var DEFAULT_ENCODING = "utf8";
var DEFAULT_FILE_MODE = 438;
var DEFAULT_FOLDER_MODE = 511;
var DEFAULT_WRITE_OPTIONS = {};
var DEFAULT_USER_UID = process3.geteuid ? process3.geteuid() : -1;
var DEFAULT_USER_GID = process3.getegid ? process3.getegid() : -1;
var DEFAULT_INTERVAL_ASYNC = 200;
var DEFAULT_TIMEOUT_ASYNC = 7500;
var IS_POSIX = !!process3.getuid;
var IS_USER_ROOT2 = process3.getuid ? !process3.getuid() : false;
var LIMIT_BASENAME_LENGTH = 128;

// ../../../../work/main/node_modules/atomically/dist/utils/lang.js
var isException = (value) => {
  return value instanceof Error && "code" in value;
};
var isFunction = (value) => {
  return typeof value === "function";
};
var isString = (value) => {
  return typeof value === "string";
};
var isUndefined = (value) => {
  return value === void 0;
};

// ../../../../work/main/node_modules/atomically/dist/utils/scheduler.js
var Queues = {};
var Scheduler = {
  /* API */
  next: (id) => {
    const queue = Queues[id];
    if (!queue)
      return;
    queue.shift();
    const job = queue[0];
    if (job) {
      job(() => Scheduler.next(id));
    } else {
      delete Queues[id];
    }
  },
  schedule: (id) => {
    return new Promise((resolve3) => {
      let queue = Queues[id];
      if (!queue)
        queue = Queues[id] = [];
      queue.push(resolve3);
      if (queue.length > 1)
        return;
      resolve3(() => Scheduler.next(id));
    });
  }
};
var scheduler_default = Scheduler;

// ../../../../work/main/node_modules/atomically/dist/utils/temp.js
import path from "node:path";

// ../../../../work/main/node_modules/when-exit/dist/node/interceptor.js
import process5 from "node:process";

// ../../../../work/main/node_modules/when-exit/dist/node/constants.js
import process4 from "node:process";
var IS_LINUX = process4.platform === "linux";
var IS_WINDOWS = process4.platform === "win32";

// ../../../../work/main/node_modules/when-exit/dist/node/signals.js
var Signals = ["SIGHUP", "SIGINT", "SIGTERM"];
if (!IS_WINDOWS) {
  Signals.push("SIGALRM", "SIGABRT", "SIGVTALRM", "SIGXCPU", "SIGXFSZ", "SIGUSR2", "SIGTRAP", "SIGSYS", "SIGQUIT", "SIGIOT");
}
if (IS_LINUX) {
  Signals.push("SIGIO", "SIGPOLL", "SIGPWR", "SIGSTKFLT");
}
var signals_default = Signals;

// ../../../../work/main/node_modules/when-exit/dist/node/interceptor.js
var Interceptor = class {
  /* CONSTRUCTOR */
  constructor() {
    this.callbacks = /* @__PURE__ */ new Set();
    this.exited = false;
    this.exit = (signal) => {
      if (this.exited)
        return;
      this.exited = true;
      for (const callback of this.callbacks) {
        callback();
      }
      if (signal) {
        if (IS_WINDOWS && (signal !== "SIGINT" && signal !== "SIGTERM" && signal !== "SIGKILL")) {
          process5.kill(process5.pid, "SIGTERM");
        } else {
          process5.kill(process5.pid, signal);
        }
      }
    };
    this.hook = () => {
      process5.once("exit", () => this.exit());
      for (const signal of signals_default) {
        try {
          process5.once(signal, () => this.exit(signal));
        } catch {
        }
      }
    };
    this.register = (callback) => {
      this.callbacks.add(callback);
      return () => {
        this.callbacks.delete(callback);
      };
    };
    this.hook();
  }
};
var interceptor_default = new Interceptor();

// ../../../../work/main/node_modules/when-exit/dist/node/index.js
var whenExit = interceptor_default.register;
var node_default = whenExit;

// ../../../../work/main/node_modules/atomically/dist/utils/temp.js
var Temp = {
  /* VARIABLES */
  store: {},
  // filePath => purge
  /* API */
  create: (filePath) => {
    const randomness = `000000${Math.floor(Math.random() * 16777215).toString(16)}`.slice(-6);
    const timestamp = Date.now().toString().slice(-10);
    const prefix = "tmp-";
    const suffix = `.${prefix}${timestamp}${randomness}`;
    const tempPath = `${filePath}${suffix}`;
    return tempPath;
  },
  get: (filePath, creator, purge = true) => {
    const tempPath = Temp.truncate(creator(filePath));
    if (tempPath in Temp.store)
      return Temp.get(filePath, creator, purge);
    Temp.store[tempPath] = purge;
    const disposer = () => delete Temp.store[tempPath];
    return [tempPath, disposer];
  },
  purge: (filePath) => {
    if (!Temp.store[filePath])
      return;
    delete Temp.store[filePath];
    dist_default.attempt.unlink(filePath);
  },
  purgeSync: (filePath) => {
    if (!Temp.store[filePath])
      return;
    delete Temp.store[filePath];
    dist_default.attempt.unlinkSync(filePath);
  },
  purgeSyncAll: () => {
    for (const filePath in Temp.store) {
      Temp.purgeSync(filePath);
    }
  },
  truncate: (filePath) => {
    const basename2 = path.basename(filePath);
    if (basename2.length <= LIMIT_BASENAME_LENGTH)
      return filePath;
    const truncable = /^(\.?)(.*?)((?:\.[^.]+)?(?:\.tmp-\d{10}[a-f0-9]{6})?)$/.exec(basename2);
    if (!truncable)
      return filePath;
    const truncationLength = basename2.length - LIMIT_BASENAME_LENGTH;
    return `${filePath.slice(0, -basename2.length)}${truncable[1]}${truncable[2].slice(0, -truncationLength)}${truncable[3]}`;
  }
};
node_default(Temp.purgeSyncAll);
var temp_default = Temp;

// ../../../../work/main/node_modules/atomically/dist/index.js
function writeFile(filePath, data, options, callback) {
  if (isFunction(options))
    return writeFile(filePath, data, DEFAULT_WRITE_OPTIONS, options);
  const promise = writeFileAsync(filePath, data, options);
  if (callback)
    promise.then(callback, callback);
  return promise;
}
async function writeFileAsync(filePath, data, options = DEFAULT_WRITE_OPTIONS) {
  if (isString(options))
    return writeFileAsync(filePath, data, { encoding: options });
  const timeout = options.timeout ?? DEFAULT_TIMEOUT_ASYNC;
  const retryOptions = { timeout, interval: DEFAULT_INTERVAL_ASYNC };
  let schedulerCustomDisposer = null;
  let schedulerDisposer = null;
  let tempDisposer = null;
  let tempPath = null;
  let fd = null;
  try {
    if (options.schedule)
      schedulerCustomDisposer = await options.schedule(filePath);
    schedulerDisposer = await scheduler_default.schedule(filePath);
    const filePathReal = await dist_default.attempt.realpath(filePath);
    const filePathExists = !!filePathReal;
    filePath = filePathReal || filePath;
    [tempPath, tempDisposer] = temp_default.get(filePath, options.tmpCreate || temp_default.create, !(options.tmpPurge === false));
    const useStatChown = IS_POSIX && isUndefined(options.chown);
    const useStatMode = isUndefined(options.mode);
    if (filePathExists && (useStatChown || useStatMode)) {
      const stats = await dist_default.attempt.stat(filePath);
      if (stats) {
        options = { ...options };
        if (useStatChown) {
          options.chown = { uid: stats.uid, gid: stats.gid };
        }
        if (useStatMode) {
          options.mode = stats.mode;
        }
      }
    }
    if (!filePathExists) {
      const parentPath = path2.dirname(filePath);
      await dist_default.attempt.mkdir(parentPath, {
        mode: DEFAULT_FOLDER_MODE,
        recursive: true
      });
    }
    fd = await dist_default.retry.open(retryOptions)(tempPath, "w", options.mode || DEFAULT_FILE_MODE);
    if (options.tmpCreated) {
      options.tmpCreated(tempPath);
    }
    if (isString(data)) {
      await dist_default.retry.write(retryOptions)(fd, data, 0, options.encoding || DEFAULT_ENCODING);
    } else if (data instanceof Readable) {
      const writeStream = createWriteStream(tempPath, { fd, autoClose: false });
      const finishPromise = once(writeStream, "finish");
      data.pipe(writeStream);
      await finishPromise;
    } else if (!isUndefined(data)) {
      await dist_default.retry.write(retryOptions)(fd, data, 0, data.length, 0);
    }
    if (options.fsync !== false) {
      if (options.fsyncWait !== false) {
        await dist_default.retry.fsync(retryOptions)(fd);
      } else {
        dist_default.attempt.fsync(fd);
      }
    }
    await dist_default.retry.close(retryOptions)(fd);
    fd = null;
    if (options.chown && (options.chown.uid !== DEFAULT_USER_UID || options.chown.gid !== DEFAULT_USER_GID)) {
      await dist_default.attempt.chown(tempPath, options.chown.uid, options.chown.gid);
    }
    if (options.mode && options.mode !== DEFAULT_FILE_MODE) {
      await dist_default.attempt.chmod(tempPath, options.mode);
    }
    try {
      await dist_default.retry.rename(retryOptions)(tempPath, filePath);
    } catch (error) {
      if (!isException(error))
        throw error;
      if (error.code !== "ENAMETOOLONG")
        throw error;
      await dist_default.retry.rename(retryOptions)(tempPath, temp_default.truncate(filePath));
    }
    tempDisposer();
    tempPath = null;
  } finally {
    if (fd)
      await dist_default.attempt.close(fd);
    if (tempPath)
      temp_default.purge(tempPath);
    if (schedulerCustomDisposer)
      schedulerCustomDisposer();
    if (schedulerDisposer)
      schedulerDisposer();
  }
}

// src/history/atomic-write.ts
var RETRY_MS = 500;
async function writeFileAtomic(path3, content) {
  const target = await realpath(path3).catch(() => path3);
  await removeLeftovers(dirname(target), basename(target));
  await writeFile(target, Readable2.from([content]), {
    timeout: RETRY_MS,
    tmpCreate: (file) => `${file}.tmp-${process.pid}`
  });
}
async function removeLeftovers(folder, name) {
  for (const entry of await readdir(folder).catch(() => [])) {
    const [, file, writer] = /^(.+)\.tmp-(\d+|[0-9a-f]{16})$/.exec(entry) ?? [];
    if (writer && file === (name ?? file) && !isRunning(Number(writer)))
      await rm(join(folder, entry), { force: true }).catch(() => void 0);
  }
}
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}

// src/history/detail-format.ts
import { createHash } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";

// src/history/detail-lint.ts
function storeLint({ findings, carried, ...rest }) {
  return { ...rest, findings: toColumns(findings), carried: carried && toColumns(carried) };
}
function loadLint({ findings, carried, ...rest }) {
  return { ...rest, findings: fromColumns(findings), carried: carried && fromColumns(carried) };
}
function toColumns(findings) {
  const texts = [];
  const indexes = /* @__PURE__ */ new Map();
  const indexOf = (text2) => {
    let index = indexes.get(text2);
    if (index === void 0) indexes.set(text2, index = texts.push(text2) - 1);
    return index;
  };
  return {
    texts,
    rules: findings.map(({ rule }) => indexOf(rule)),
    messages: findings.map(({ message }) => indexOf(message)),
    files: findings.map(({ file }) => indexOf(file)),
    lines: findings.map(({ line = 0 }) => line),
    hashes: findings.map(({ lineHash = null }) => lineHash),
    levels: findings.map(({ level: level2, commonLine }) => (commonLine ? level2.toUpperCase() : level2).charAt(0)).join("")
  };
}
function fromColumns({ texts, rules, messages, files, lines: lines2, hashes, levels }) {
  return lines2.map((line, index) => {
    const level2 = levels.charAt(index);
    return {
      rule: texts[rules[index] ?? -1] ?? "",
      level: level2 === "w" || level2 === "W" ? "warning" : "error",
      message: texts[messages[index] ?? -1] ?? "",
      file: texts[files[index] ?? -1] ?? "",
      line: line || void 0,
      lineHash: hashes[index] ?? void 0,
      commonLine: level2 < "a"
    };
  });
}

// src/history/detail-format.ts
var DETAIL_VERSION = 1;
var MOST_BYTES = 500 * 2 ** 20;
var OUTCOMES = { p: "passed", f: "failed", s: "skipped" };
function encodeDetail({ tests, lint, ...rest }) {
  const suites = tests && [...groupBy(tests, ({ suite }) => suite)].map(([suite, members]) => storeSuite(suite, members));
  const stored = {
    version: DETAIL_VERSION,
    suites,
    lintReports: lint?.map(storeLint),
    ...rest
  };
  const bytes = gzipSync(JSON.stringify(stored), { level: 1 });
  return { key: detailKey(bytes), bytes };
}
function detailKey(bytes) {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 32);
}
function decodeDetail(bytes) {
  try {
    const text2 = gunzipSync(bytes, { maxOutputLength: MOST_BYTES }).toString();
    const { version, suites, lintReports, ...rest } = JSON.parse(text2);
    if (version !== DETAIL_VERSION) return null;
    const lint = lintReports && { lint: lintReports.map(loadLint) };
    return { tests: suites && suites.flatMap(loadSuite), ...lint, ...rest };
  } catch {
    return null;
  }
}
function storeSuite(suite, tests) {
  const stored = {
    suite,
    file: tests[0]?.file,
    names: tests.map(({ name }) => name),
    outcomes: tests.map(({ outcome }) => outcome.charAt(0)).join("")
  };
  if (tests.some(({ duration }) => duration !== void 0))
    stored.durations = tests.map(({ duration = -1 }) => Math.round(duration));
  tests.forEach((test, index) => {
    const file = test.file === stored.file ? void 0 : test.file;
    if (test.outcome === "passed" && !file) return;
    const { line, message, expected, actual, source, wholeSuite, crash } = test;
    if ((file ?? line ?? message ?? wholeSuite) !== void 0)
      (stored.extras ??= {})[index] = { file, line, message, expected, actual, source, wholeSuite, crash };
  });
  return stored;
}
function loadSuite({ suite, file, names, outcomes, durations, extras }) {
  return names.map((name, index) => {
    const outcome = OUTCOMES[outcomes.charAt(index)] ?? "failed";
    const duration = durations?.[index] === -1 ? void 0 : durations?.[index];
    const test = { suite, name, outcome, file, duration };
    return extras?.[index] ? { ...test, ...extras[index] } : test;
  });
}

// src/history/merge.ts
function mergeHistories(first, ...others) {
  const all = [first, ...others];
  return {
    ...first,
    checkpoints: bySuccession(ordered(union2(all.flatMap(({ checkpoints }) => checkpoints)))),
    marks: ordered(union2(all.flatMap(({ marks }) => marks)))
  };
}
function predecessorsOf({ follows, baseline }) {
  return [follows ?? [], baseline ?? []].flat();
}
function bySuccession(checkpoints) {
  const toCome = new Map(checkpoints.map((point) => [point.id, point]));
  const placed = [];
  for (const first of checkpoints) {
    const stack = toCome.delete(first.id) ? [first] : [];
    for (let point = stack.at(-1); point; point = stack.at(-1)) {
      const [earlier] = predecessorsOf(point).flatMap((id) => toCome.get(id) ?? []);
      if (earlier) {
        toCome.delete(earlier.id);
        stack.push(earlier);
      } else placed.push(...stack.splice(-1));
    }
  }
  return placed;
}
function union2(items) {
  const byId = /* @__PURE__ */ new Map();
  for (const item of items) {
    const rival = byId.get(item.id);
    if (!rival || supersedes(item, rival)) byId.set(item.id, item);
  }
  return [...byId.values()];
}
function supersedes(item, rival) {
  return ((item.run?.attempt ?? 0) - (rival.run?.attempt ?? 0) || timeOf(item) - timeOf(rival)) > 0;
}
function ordered(items) {
  const byTime = items.map((item) => ({ item, time: timeOf(item) })).sort((a, b) => a.time - b.time).map(({ item }) => item);
  const runs = byTime.filter(({ run }) => run).sort((a, b) => (a.run?.id ?? 0) - (b.run?.id ?? 0));
  let next = 0;
  return byTime.map((item) => item.run ? runs[next++] ?? item : item);
}

// src/history/schema.ts
var DETAIL_KEY = /^[0-9a-f]{32}$/;
var count = pipe(number(), integer(), minValue(0));
var figure = nullish(pipe(number(), minValue(0), maxValue(100)), null);
function ours(schema) {
  return optional(fallback(optional(schema), void 0));
}
var placement = {
  timestamp: pipe(
    string(),
    check((timestamp) => !Number.isNaN(timeOf({ timestamp })), "Invalid date"),
    check(
      (timestamp) => !/^\s*\d\d?[./-]/.test(timestamp),
      "Day and month are ambiguous: write it as 2025-11-09T10:30:00"
    )
  ),
  name: ours(string()),
  branch: ours(string()),
  commit: ours(string()),
  run: ours(looseObject({ id: count, attempt: count })),
  pull_request: ours(count)
};
var EntrySchema = looseObject({
  id: ours(string()),
  ...placement,
  response_count: nullish(count, null),
  test_pass_rate: figure,
  coverage: figure,
  dirty: ours(boolean()),
  tree: ours(string()),
  partial: ours(boolean()),
  conversation: ours(string()),
  tests: ours(looseObject({ passed: count, failed: count, skipped: count })),
  coverage_counts: ours(
    looseObject({
      covered: count,
      total: count,
      unit: picklist(["lines", "statements", "lines+branches"])
    })
  ),
  checks: ours(record(string(), picklist(["pass", "fail", "skip"]))),
  metrics: ours(record(string(), pipe(number(), finite()))),
  lint: ours(looseObject({ total: count })),
  duration: ours(pipe(number(), minValue(0))),
  exit_code: ours(number()),
  follows: ours(string()),
  backfilled: ours(boolean()),
  unjudged: ours(string()),
  baseline: ours(string()),
  errors: ours(array(string())),
  findings: ours(array(string())),
  summaries: ours(
    array(
      looseObject({
        key: string(),
        level: string(),
        inherited: optional(boolean()),
        names: optional(array(string())),
        count: optional(count)
      })
    )
  ),
  projects: ours(array(string())),
  part_of: ours(string()),
  carried: ours(boolean()),
  broken: ours(array(string())),
  flaky: ours(array(string())),
  detail: ours(pipe(string(), regex(DETAIL_KEY)))
});
var MarkSchema = looseObject({
  id: string(),
  kind: picklist(["accept", "reset"]),
  ...placement,
  checkpoint: optional(string()),
  reason: optional(string())
});

// src/history/format.ts
var HISTORY_VERSION = 1;
var AS_READ = /* @__PURE__ */ Symbol("as read");
var CONFLICT = /^<{7}.*\r?\n([^]*?)(?:^\|{7}.*\r?\n[^]*?)?^={7}\r?\n([^]*?)^>{7}.*$/gm;
var Malformed = class extends Error {
};
function parseHistory(bytes, name) {
  const text2 = jsonText(bytes);
  const [ours2, theirs] = [text2.replace(CONFLICT, "$1"), text2.replace(CONFLICT, "$2")];
  try {
    return ours2 === text2 ? readRoot(text2) : mergeHistories(readRoot(ours2), readRoot(theirs));
  } catch (error) {
    const cure = error instanceof Refusal ? "" : " Mend it, restore it from git, or move it away to start afresh.";
    throw new Refusal(`The history ${name} was left as it is: ${messageOf(error)}.${cure}`);
  }
}
function serializeHistory({ checkpoints, marks, extra }) {
  const history = checkpoints.map((checkpoint) => ({
    ...checkpoint,
    ...checkpoint[AS_READ]
  }));
  const root = { version: HISTORY_VERSION, ...extra, history, records: marks.length > 0 ? marks : void 0 };
  return `${JSON.stringify(root, null, 2)}
`;
}
function readRoot(text2) {
  if (!text2.trim()) throw new Malformed("it is empty");
  const parsed = JSON.parse(text2);
  const {
    version = HISTORY_VERSION,
    history,
    records = [],
    ...extra
  } = fieldsOf(Array.isArray(parsed) ? { history: parsed } : parsed);
  if (Number(version) > HISTORY_VERSION) {
    throw new Refusal(
      `its version, ${JSON.stringify(version)}, is newer than this release reads. Upgrade quality-ratchet`
    );
  }
  const entries = history ?? extra.metrics;
  if (history === void 0) delete extra.metrics;
  if (!Array.isArray(entries)) throw new Malformed('it has no "history" list');
  const seen = /* @__PURE__ */ new Map();
  return {
    checkpoints: entries.map((entry, index) => readEntry(fieldsOf(entry), `entry ${index + 1}`, seen)),
    marks: validated(array(MarkSchema), records, '"records"'),
    ...Object.keys(extra).length > 0 && { extra }
  };
}
function readEntry(fields, where, seen) {
  const older = fields.coverage === void 0 ? { coverage: fields.coverage_percentage ?? null } : {};
  const asRead = { ...fields, ...older };
  const entry = validated(EntrySchema, asRead, where);
  if (entry.id !== void 0) {
    const notOurs = Object.entries(fields).filter(([key]) => entry[key] === void 0);
    return { ...entry, id: entry.id, ...notOurs.length > 0 && { [AS_READ]: Object.fromEntries(notOurs) } };
  }
  const content = [entry.timestamp, entry.response_count, entry.test_pass_rate, entry.coverage].join("/");
  seen.set(content, (seen.get(content) ?? 0) + 1);
  const checkpoint = {
    ...entry,
    id: `${content}/${seen.get(content) ?? 1}`,
    [AS_READ]: { id: void 0, ...asRead }
  };
  return checkpoint;
}
function fieldsOf(value) {
  return typeof value === "object" ? { ...value } : {};
}
function validated(schema, value, where) {
  const result = safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Malformed(`${where} has a bad "${getDotPath(issue) ?? "value"}" (${issue.message})`);
}

// src/history/locked-file.ts
var import_proper_lockfile = __toESM(require_proper_lockfile(), 1);
import { mkdir, readFile as readFile2 } from "node:fs/promises";
import { dirname as dirname2 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
async function withLockedFile(path3, locking, work) {
  const refuse = (error) => {
    throw error instanceof Refusal ? error : new Refusal(`${path3} cannot be written: ${messageOf(error)}`);
  };
  const release = await acquire(path3, locking).catch(refuse);
  try {
    return await work((json) => writeFileAtomic(path3, json).catch(refuse));
  } finally {
    await release().catch(() => void 0);
  }
}
async function acquire(path3, { staleSeconds, waitSeconds, busy }) {
  await mkdir(dirname2(path3), { recursive: true });
  const deadline = Date.now() + waitSeconds * 1e3;
  const options = { realpath: false, stale: staleSeconds * 1e3, onCompromised: () => void 0 };
  for (; ; ) {
    try {
      return await (0, import_proper_lockfile.lock)(path3, options);
    } catch (error) {
      if (error.code !== "ELOCKED") throw error;
    }
    if (Date.now() >= deadline)
      throw new Refusal(busy ?? `Another process has been writing ${path3} for ${waitSeconds} s. Try again.`);
    await sleep(20 + Math.random() * 100);
  }
}

// src/engine/replay.ts
function replayErrors(checkpoints, settings) {
  const watches = GATED_MEASURES.map((measure) => watch(measure, settings));
  const replayed = /* @__PURE__ */ new Map();
  let good;
  for (const checkpoint of checkpoints) {
    const errors = watches.flatMap((errorsAt) => errorsAt(checkpoint, good));
    if (!checkpoint.errors && errors.length > 0) replayed.set(checkpoint, errors);
    if (!good || (checkpoint.errors ?? errors).length === 0) good = checkpoint;
  }
  return replayed;
}
function watch(measure, { rules, window, threshold }) {
  let recent = [];
  let peak = -Infinity;
  const error = (rule, text2) => (rules[rule] ?? "error") === "error" ? [{ rule, measure, message: `${text2}; the limit is ${threshold}.` }] : [];
  return (next, good) => {
    const value = measure.valueOf(next);
    if (value === null || next.backfilled) return [];
    recent = [...recent, value].slice(-window);
    peak = Math.max(peak, value);
    const dropped = good !== void 0 && exceeds(fallOf(measure, good, next) ?? 0, threshold);
    return [
      ...dropped ? error("drop", describeDrop(measure, good, next)) : [],
      ...staysBelowPeak(recent, peak, threshold) ? error("trend", describeTrend(measure, recent, peak)) : []
    ];
  };
}

// src/engine/series.ts
function selectSeries(history, belongs) {
  const marks = history.marks.filter(belongs);
  const resets = marks.filter((mark) => mark.kind === "reset");
  const survives = (placement2) => !resets.some((reset) => precedes(placement2, reset));
  return { checkpoints: history.checkpoints.filter(belongs).filter(survives), marks: marks.filter(survives) };
}
function lastAccept(series) {
  const accepts = new Map(series.marks.map((mark) => [mark.kind === "accept" && mark.checkpoint, mark]));
  const start = series.checkpoints.findLast((checkpoint) => accepts.has(checkpoint.id));
  return start && accepts.get(start.id);
}
function sinceStart(series) {
  const start = lastAccept(series)?.checkpoint;
  return series.checkpoints.slice(
    Math.max(
      0,
      series.checkpoints.findIndex(({ id }) => id === start)
    )
  );
}
function seriesBefore(series, checkpoint) {
  return {
    ...series,
    checkpoints: series.checkpoints.slice(
      0,
      series.checkpoints.findIndex(({ id }) => id === checkpoint.id)
    )
  };
}

// src/engine/baseline.ts
function baselineCandidates(series, checkpoints = sinceStart(series)) {
  const accepted = lastAccept(series)?.checkpoint;
  return checkpoints.filter(
    ({ id, partial, errors }) => !partial && (id === accepted || !errors?.includes("report-missing"))
  );
}
function previousCheckpoint(series) {
  return baselineCandidates(series).at(-1);
}
function baselineOfPush(all, { id, run }) {
  const checkpoints = all.checkpoints.filter((point) => (point.run?.id ?? 0) <= (run?.id ?? 0));
  const others = checkpoints.filter((point) => point.id !== id);
  return { series: { ...all, checkpoints }, baseline: previousCheckpoint({ ...all, checkpoints: others }) };
}
function baseCandidates(all) {
  return baselineCandidates(all, all.checkpoints).filter(({ dirty }) => !dirty);
}
function endingAt(all, baseline, baselineDistance) {
  if (!baseline) return { series: { checkpoints: [], marks: [] }, baseline };
  const checkpoints = all.checkpoints.slice(0, all.checkpoints.indexOf(baseline) + 1);
  return { series: { ...all, checkpoints }, baseline, baselineDistance };
}
function withEarlierPushes({ series, baseline }, pushes, runId) {
  const baselines = new Set(sinceStart(series).map(({ id }) => id));
  if (!baseline) baselines.add(void 0);
  const earlier = pushes.filter((point) => (point.run?.id ?? 0) <= runId && baselines.has(point.baseline));
  return { ...series, checkpoints: [...series.checkpoints, ...earlier] };
}
function lastGoodCheckpoint(series, settings) {
  const candidates = baselineCandidates(series);
  const replayed = replayErrors(candidates, settings);
  const started = series.checkpoints.findIndex((point) => point === candidates[0]);
  const outdated = new Set(series.checkpoints.slice(0, Math.max(0, started)).map(({ id }) => id));
  const bad = /* @__PURE__ */ new Set();
  let good;
  for (const checkpoint of candidates) {
    const { id, errors, baseline = "", conversation, run } = checkpoint;
    const hasError = Boolean(errors?.length) || replayed.has(checkpoint);
    if (good && !run && outdated.has(baseline)) outdated.add(id);
    else if (good && (hasError || conversation && bad.has(baseline))) bad.add(id);
    else good = checkpoint;
  }
  return good;
}

// src/history/retention.ts
var KEPT_CHECKPOINTS = 1e3;
var IN_CI = { runs: 3, others: 20 };
var ON_DISK = { runs: 20, others: 40 };
var WEEK_MS = 7 * 24 * 3600 * 1e3;
var MILESTONES = [
  { periodMs: WEEK_MS, count: 7 },
  { periodMs: 8 * WEEK_MS, count: 3 }
];
function detailToKeep(history, allowance = IN_CI) {
  const branches = groupBy(history.checkpoints, (point) => JSON.stringify([nameOf(point), point.branch]));
  const ranked = [...branches.values()].flatMap(
    (checkpoints) => worthDetail({ ...history, checkpoints }, history, allowance).map(({ detail }, rank) => ({
      detail,
      rank
    }))
  );
  return [...new Set(ranked.sort((a, b) => a.rank - b.rank).flatMap(({ detail }) => detail ?? []))];
}
function detailInUse(history) {
  return new Set(detailToKeep(history, ON_DISK));
}
function worthDetail(branch, whole, { runs, others }) {
  const latest = branch.checkpoints.slice(-runs).reverse();
  const candidates = baselineCandidates(branch, branch.checkpoints);
  const accepted = new Set(whole.marks.map(({ checkpoint }) => checkpoint));
  const comparedWith = new Set(latest.map(({ baseline }) => baseline));
  const wanted = /* @__PURE__ */ new Set([
    ...candidates.slice(-1),
    ...candidates.filter(({ errors }) => !errors?.length).slice(-1),
    ...whole.checkpoints.filter(({ id }) => comparedWith.has(id)),
    ...branch.checkpoints.filter(({ id }) => accepted.has(id)).slice(-1),
    ...milestonesOf(candidates),
    ...lastOfEachCommit(candidates)
  ]);
  return [.../* @__PURE__ */ new Set([...[...wanted].slice(0, others), ...latest])];
}
function milestonesOf(checkpoints) {
  return MILESTONES.flatMap(
    ({ periodMs, count: count3 }) => lastOfEach(checkpoints, (point) => Math.floor(timeOf(point) / periodMs)).slice(0, count3)
  );
}
function lastOfEachCommit(checkpoints) {
  return lastOfEach(checkpoints, ({ commit, id }) => commit ?? id);
}
function lastOfEach(checkpoints, groupOf) {
  const groups = groupBy(checkpoints.toReversed(), groupOf);
  return [...groups.values()].flatMap((group) => group.find(({ dirty }) => !dirty) ?? group.slice(0, 1));
}
function prune(history, limit = KEPT_CHECKPOINTS) {
  if (history.checkpoints.length <= limit) return history;
  const accepted = new Set(history.marks.map((mark) => mark.checkpoint));
  const kept = new Set(
    [...groupBy(history.checkpoints, nameOf)].flatMap(([name, checkpoints]) => {
      const series = { checkpoints, marks: history.marks.filter((mark) => nameOf(mark) === name) };
      const candidates = baselineCandidates(series, checkpoints);
      return [
        ...checkpoints.slice(-limit),
        ...checkpoints.filter(({ id }) => accepted.has(id)),
        ...stretchesOf(series, accepted).flatMap(extremesOf),
        ...milestonesOf(candidates),
        ...lastOfEachCommit(candidates).slice(0, IN_CI.others)
      ];
    })
  );
  return { ...history, checkpoints: history.checkpoints.filter((checkpoint) => kept.has(checkpoint)) };
}
function stretchesOf(series, accepted) {
  const resets = series.marks.filter(({ kind }) => kind === "reset");
  let accepts = 0;
  const stretches = groupBy(series.checkpoints, (checkpoint) => {
    if (accepted.has(checkpoint.id)) accepts++;
    const marks = accepts + resets.filter((reset) => !precedes(checkpoint, reset)).length;
    return checkpoint.backfilled ? -1 - marks : marks;
  });
  return [...stretches.values()];
}
function extremesOf(stretch) {
  const full = stretch.filter(({ partial }) => !partial);
  return measuresOf(full, void 0).flatMap(({ valueOf, scaleOf }) => {
    const measured = full.filter((point) => valueOf(point) !== null);
    return [...groupBy(measured, (point) => scaleOf?.(point)).values()].flatMap(
      (points2) => [1, -1].map(
        (sign) => points2.reduce(
          (best, point) => sign * ((valueOf(point) ?? 0) - (valueOf(best) ?? 0)) >= 0 ? point : best
        )
      )
    );
  });
}

// src/history/file-store.ts
var LOCKING = { staleSeconds: 10, waitSeconds: 60 };
function stemOf(historyPath) {
  return historyPath.replace(/\.json$/, "");
}
var FileStore = class {
  /** With `worktree`, for a history that is committed: its checkpoints travel, so their detail is shared. */
  constructor(path3, worktree) {
    this.path = path3;
    this.detailFolder = `${stemOf(path3)}.detail`;
    if (!worktree) return;
    const { root, gitDir, commonDir } = worktree;
    const common = join2(commonDir, "quality-ratchet", "detail");
    this.othersDetail = [common];
    if (gitDir === commonDir) return;
    this.commonDetail = common;
    this.othersDetail.push(join2(dirname3(commonDir), relative(root, this.detailFolder)));
  }
  path;
  detailFolder;
  /** Where detail from other worktrees may be. */
  othersDetail = [];
  /** Where a linked worktree puts a second copy, which outlasts it. */
  commonDetail;
  async read() {
    const bytes = await readFile3(this.path).catch((error) => {
      if (error.code === "ENOENT") return null;
      throw new Refusal(`The history ${this.path} cannot be read: ${messageOf(error)}`);
    });
    return bytes ? parseHistory(bytes, this.path) : { checkpoints: [], marks: [] };
  }
  async readDetailBytes(key) {
    for (const folder of [this.detailFolder, ...this.othersDetail]) {
      const bytes = await readFile3(join2(folder, detailFile(key))).catch(() => null);
      if (bytes) return bytes;
    }
    return null;
  }
  async readDetail(key) {
    const bytes = await this.readDetailBytes(key);
    return bytes && decodeDetail(bytes);
  }
  append(checkpoint, detail) {
    return this.update(
      (history) => ({ ...history, checkpoints: [...history.checkpoints, checkpoint] }),
      [detail]
    );
  }
  /** For checkpoints of the past. Each goes after its baseline and all that is older, and replaces any that has its id. */
  insert(runs) {
    const place = (checkpoints, { checkpoint }) => {
      const others = checkpoints.filter(({ id }) => id !== checkpoint.id);
      const time = timeOf(checkpoint);
      const at = others.findLastIndex((point) => point.id === checkpoint.baseline || timeOf(point) < time);
      return others.toSpliced(at + 1, 0, checkpoint);
    };
    return this.update(
      (history) => ({ ...history, checkpoints: runs.reduce(place, history.checkpoints) }),
      runs.map(({ encoded }) => encoded)
    );
  }
  /** Reads, changes and replaces the file under a lock. `details` are stored first; detail out of use is dropped. */
  update(change, details = []) {
    return this.locked(async (write) => {
      const history = change(await this.read());
      for (const detail of details) await this.writeDetail(detail);
      await write(serializeHistory(history));
      if (details.length > 0) await this.dropUnusedDetail(history);
    });
  }
  /** Empties the series called `name`, or all of them. Returns the backup's path, if there was anything to keep. */
  empty(name, now) {
    return this.locked(async (write) => {
      const history = await this.read();
      const stays = (entry) => name !== void 0 && nameOf(entry) !== name;
      if (history.checkpoints.every(stays)) return null;
      const backup = `${stemOf(this.path)}.backup-${now.toISOString().replace(/[-:.]/g, "")}.json`;
      await copyFile(this.path, backup, constants.COPYFILE_EXCL);
      const rest = {
        ...history,
        checkpoints: history.checkpoints.filter(stays),
        marks: history.marks.filter(stays)
      };
      await write(serializeHistory(rest));
      return backup;
    });
  }
  locked(work) {
    return withLockedFile(this.path, LOCKING, work).catch((error) => {
      throw error instanceof Refusal ? error : new Refusal(`The history ${this.path} cannot be written: ${messageOf(error)}`);
    });
  }
  async writeDetail({ key, bytes }) {
    await mkdir2(this.detailFolder, { recursive: true });
    await writeFile2(join2(this.detailFolder, ".gitignore"), "*\n");
    const file = join2(this.detailFolder, detailFile(key));
    await writeFileAtomic(file, bytes);
    if (!this.commonDetail) return;
    const copy = join2(this.commonDetail, detailFile(key));
    await mkdir2(this.commonDetail, { recursive: true }).then(() => link(file, copy)).catch(() => writeFileAtomic(copy, bytes)).catch(() => void 0);
  }
  /** Files that this history does not name are left alone: another branch's copy of it may name them. */
  async dropUnusedDetail(history) {
    const inUse = detailInUse(history);
    const unused = new Set(
      history.checkpoints.flatMap(({ detail }) => detail && !inUse.has(detail) ? detailFile(detail) : [])
    );
    for (const folder of [this.detailFolder, ...this.commonDetail ? [this.commonDetail] : []]) {
      await removeLeftovers(folder);
      for (const file of await readdir2(folder).catch(() => [])) {
        if (unused.has(file)) await rm2(join2(folder, file), { force: true }).catch(() => void 0);
      }
    }
  }
};
function detailFile(key) {
  return `${key}.json.gz`;
}

// src/pipeline/workspace.ts
function repositoryPath({ root }, path3) {
  return relative2(root, path3).split(sep).join("/");
}

// src/action/github/deadlines.ts
var CALL_MS = 8e3;
var SHORTEST_MS = 2500;
var BUDGET_MS = 3e4;
var SLOWEST_BYTES_PER_MS = 1e3;
var TimedOut = class extends Error {
};
var Deadlines = class {
  #lostMs = 0;
  #lastFailure = 0;
  /** What the next call gets, in milliseconds. */
  limit({ seconds, bytes = 0 } = {}) {
    const left = Math.max(SHORTEST_MS, BUDGET_MS - this.#lostMs);
    return Math.min(seconds ? seconds * 1e3 : CALL_MS, left) + bytes / SLOWEST_BYTES_PER_MS;
  }
  /** Work that ignores the signal is abandoned at the deadline, and ends with the process. */
  async within(work, allowance) {
    const [start, limit] = [Date.now(), this.limit(allowance)];
    const controller = new AbortController();
    let timer;
    const deadline = new Promise((_, reject) => {
      timer = setTimeout(() => {
        reject(new TimedOut(`no answer in ${Math.round(limit / 1e3)} seconds`));
        controller.abort();
      }, limit);
    });
    try {
      return await Promise.race([deadline, work(controller.signal)]);
    } catch (error) {
      this.#lostMs += Date.now() - Math.max(start, this.#lastFailure);
      this.#lastFailure = Date.now();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
};

// src/action/github/run-artifacts.ts
import { stat } from "node:fs/promises";
var RunArtifacts = class {
  constructor(deadlines) {
    this.deadlines = deadlines;
  }
  deadlines;
  #listed;
  /** Asked once. If that fails, no upload is tried, so an outage costs one deadline. */
  list() {
    return this.#listed ??= this.#call(async (client) => (await client.listArtifacts()).artifacts);
  }
  async download({ id, size, digest }, folder) {
    const options = { path: folder, expectedHash: digest };
    const { digestMismatch } = await this.#call((client) => client.downloadArtifact(id, options), size);
    if (digestMismatch) throw new Error("its digest does not match");
  }
  /** Uploads all of `folder` and returns the artifact's id. A name is taken once a run, unless `replace`. */
  async upload(name, folder, { replace } = { replace: true }) {
    if ((await this.list()).some((artifact) => artifact.name === name) && replace) {
      await this.#call((client) => client.deleteArtifact(name));
    }
    const files = await glob("**", { cwd: folder, absolute: true, dot: true });
    let bytes = 0;
    for (const file of files) bytes += (await stat(file)).size;
    const { id } = await this.#call((client) => client.uploadArtifact(name, files, folder), bytes);
    if (id === void 0) throw new Error("GitHub gave it no id");
    return id;
  }
  async #call(ask, bytes) {
    const { default: client } = await import("./artifact-UDG4VO7Q.js");
    return this.deadlines.within(() => ask(client), { bytes });
  }
};

// src/action/inputs.ts
var COMMANDS = ["record", "check", "stats", "accept", "reset", "backfill", "comment"];
var STORES = ["actions", "branch", "file"];
var OUTCOMES2 = /* @__PURE__ */ new Map([
  ["success", "pass"],
  ["failure", "fail"],
  ["cancelled", "skip"],
  ["skipped", "skip"]
]);
function readInputs() {
  const command = choice("command", COMMANDS);
  const [run, verify] = [getInput("run"), flag("verify")];
  const inputs = {
    command,
    name: getInput("name") || DEFAULT_NAME,
    workingDirectory: getInput("working-directory") || ".",
    tests: lines("tests"),
    coverage: lines("coverage"),
    lint: lines("lint"),
    metrics: metrics(),
    mayRun: command === "backfill" || ["record", "check"].includes(command) && (verify || run !== ""),
    run: run && run !== "auto" ? run : void 0,
    verify,
    partial: flag("partial"),
    checks: checks(),
    commits: count2("commits", 1),
    reason: getInput("reason"),
    failOnDegradation: flag("fail-on-degradation"),
    threshold: number2("threshold", "a number from 0 to 100", (value) => value <= 100),
    window: count2("window", 1),
    responseCount: count2("response-count", 0) ?? 1,
    comment: flag("comment", true),
    history: choice("history", STORES),
    historyBranch: getInput("history-branch") || "quality-ratchet-history",
    historyFile: getInput("history-file") || ".claude/quality_history.json",
    reportsArtifact: getInput("reports-artifact") || void 0,
    expectedShards: count2("expected-shards", 1),
    upload: lines("upload") ?? [],
    token: getInput("github-token")
  };
  if (!inputs.token)
    throw new Refusal("The input github-token is empty. Leave it out to use the job's token.");
  if (inputs.expectedShards && !inputs.reportsArtifact) {
    throw new Refusal(
      "The input expected-shards needs reports-artifact, the pattern of the shards' artifacts."
    );
  }
  if (inputs.command === "accept" && !inputs.reason) {
    throw new Refusal("The command accept needs the input reason. Say why the change is acceptable.");
  }
  return inputs;
}
function invalid(name, expected) {
  return new Refusal(`The input ${name} must be ${expected}, not "${getInput(name)}".`);
}
function choice(name, options) {
  const chosen = options.find((option2) => option2 === (getInput(name) || options[0]));
  if (!chosen) throw invalid(name, `one of ${options.join(", ")}`);
  return chosen;
}
function flag(name, byDefault = false) {
  try {
    return getInput(name) ? getBooleanInput(name) : byDefault;
  } catch {
    throw invalid(name, "true or false");
  }
}
function number2(name, expected, fits) {
  const text2 = getInput(name);
  if (!text2) return void 0;
  if (!/^\d*\.?\d+$/.test(text2) || !fits(Number(text2))) throw invalid(name, expected);
  return Number(text2);
}
function count2(name, least) {
  return number2(
    name,
    `a whole number from ${least}`,
    (value) => Number.isSafeInteger(value) && value >= least
  );
}
function lines(name) {
  const given = getMultilineInput(name).filter((line) => line && !line.startsWith("#"));
  return given.length > 0 ? given : void 0;
}
function named(input, read) {
  const entries = lines(input)?.map((line) => {
    const [, name = "", text2 = ""] = /^(.+):(.*)$/.exec(line) ?? [];
    return [name.trim(), read(text2.trim(), line)];
  });
  return entries && Object.fromEntries(entries);
}
function checks() {
  return named("checks", (word, line) => {
    const outcome = OUTCOMES2.get(word);
    if (outcome) return outcome;
    throw new Refusal(
      `The line "${line}" of the input checks must be "name: outcome", with one of ${[...OUTCOMES2.keys()].join(", ")}. An empty outcome means that no earlier step has that id.`
    );
  });
}
function metrics() {
  return named("metrics", (text2, line) => {
    if (text2 && Number.isFinite(Number(text2))) return Number(text2);
    throw new Refusal(`The line "${line}" of the input metrics must be "name: number".`);
  });
}

// src/action/step.ts
var PRIVILEGED_EVENTS = ["pull_request_target", "workflow_run"];
async function openStep() {
  const inputs = readInputs();
  if (inputs.mayRun && PRIVILEGED_EVENTS.includes(context.eventName)) {
    throw new Refusal(
      `A ${context.eventName} run has the repository's secrets even for a fork's code, so this step runs no tests in it. Leave out the inputs run and verify, or use another event.`
    );
  }
  const { GITHUB_WORKSPACE = ".", GITHUB_REPOSITORY = "", RUNNER_TEMP = tmpdir() } = process.env;
  const workspace = await realpath2(GITHUB_WORKSPACE);
  const cwd = await realpath2(resolve2(workspace, inputs.workingDirectory)).catch(() => {
    throw new Refusal(`The working-directory ${inputs.workingDirectory} does not exist. Check it out first.`);
  });
  const trusted = [workspace, cwd].map((folder) => ["safe.directory", folder]);
  Object.assign(process.env, configEnvironment(trusted));
  const checkout = await findRepository(cwd);
  const payload = context.payload;
  const deadlines = new Deadlines();
  const server = isHosted(context.serverUrl) ? "hosted" : "enterprise";
  return {
    inputs,
    event: readEvent(context.eventName, context.ref, payload),
    eventName: context.eventName,
    finishedRun: readFinishedRun(payload),
    run: { id: context.runId, attempt: context.runAttempt || 1 },
    ref: context.ref,
    sha: context.sha,
    // A schedule has no payload, and runs only on the default branch.
    defaultBranch: payload.repository?.default_branch ?? context.ref.replace("refs/heads/", ""),
    isPrivate: payload.repository?.private ?? false,
    workspace,
    cwd,
    root: checkout?.root ?? workspace,
    head: checkout?.commit,
    temp: await mkdtemp(join4(RUNNER_TEMP, "quality-ratchet-")),
    remote: { url: `${context.serverUrl}/${GITHUB_REPOSITORY}`, token: inputs.token },
    api: new Api({ token: inputs.token, repository: GITHUB_REPOSITORY, server }, deadlines),
    artifacts: server === "hosted" && process.env.ACTIONS_RESULTS_URL ? new RunArtifacts(deadlines) : null,
    deadlines,
    notices: /* @__PURE__ */ new Set()
  };
}
function notify({ notices }, message) {
  if (!notices.has(message)) warning(logLine(message));
  notices.add(message);
}
function shownPath(step, path3) {
  return repositoryPath(path3.startsWith(step.temp) ? { root: step.temp } : step, path3);
}
function isHosted(serverUrl) {
  return /^github\.com$|\.ghe\.com$|\.localhost$/.test(new URL(serverUrl).hostname);
}

// src/action/stores/contents.ts
var HISTORY_FILE = "history.json";
var DETAIL_FOLDER = "detail/";
var MAX_DETAIL_BYTES = 200 * 2 ** 20;
var NO_CONTENTS = { history: { checkpoints: [], marks: [] }, details: /* @__PURE__ */ new Map() };
function unite(first, second) {
  return {
    history: mergeHistories(first.history, second.history),
    details: new Map([...first.details, ...second.details])
  };
}
function seriesOf({ history }, name) {
  return selectSeries(history, (placement2) => nameOf(placement2) === name);
}
function isEmpty({ history }) {
  return history.checkpoints.length === 0 && history.marks.length === 0;
}
function encodeContents({ history, details }) {
  const files = /* @__PURE__ */ new Map([[HISTORY_FILE, Buffer.from(serializeHistory(history))]]);
  let bytes = 0;
  for (const key of detailToKeep(history)) {
    const detail = details.get(key);
    if (detail && (bytes += detail.length) <= MAX_DETAIL_BYTES)
      files.set(`${DETAIL_FOLDER}${key}.json.gz`, detail);
  }
  return files;
}
function decodeContents(files, shownAs = HISTORY_FILE) {
  const details = [...files].filter(([path3]) => path3.startsWith(DETAIL_FOLDER));
  return {
    history: parseHistory(files.get(HISTORY_FILE) ?? Buffer.alloc(0), shownAs),
    details: new Map(details.map(([, bytes]) => [detailKey(bytes), bytes]))
  };
}

// src/action/stores/entry.ts
var MAX_ENTRY_BYTES = 256 * 2 ** 20;
var MANIFEST = "entry.json";
var REMEMBERED = 2e3;
var ManifestSchema = pipe(
  string(),
  parseJson(),
  object({ version: literal(1), whole: boolean(), absorbed: record(string(), number()) })
);
function encodeEntry({ history, details, whole, absorbed }) {
  const recent = [...absorbed].sort(([, a], [, b]) => b - a).slice(0, REMEMBERED);
  const manifest = { version: 1, whole, absorbed: Object.fromEntries(recent) };
  const files = encodeContents({ history: prune(history), details });
  return files.set(MANIFEST, Buffer.from(JSON.stringify(manifest)));
}
function decodeEntry(files) {
  const manifest = safeParse(ManifestSchema, files.get(MANIFEST)?.toString());
  if (!manifest.success) throw new Unusable(`its ${MANIFEST} is corrupt`);
  const { whole, absorbed } = manifest.output;
  try {
    return { ...decodeContents(files), whole, absorbed: new Map(Object.entries(absorbed)) };
  } catch {
    throw new Unusable(`its ${HISTORY_FILE} is corrupt`);
  }
}

// src/action/stores/cache-store.ts
import { randomUUID } from "node:crypto";
import { rm as rm3 } from "node:fs/promises";
import { join as join5 } from "node:path";
var CACHE_FOLDER = ".quality-ratchet-cache";
var ANY_SYSTEM = true;
var UNLISTED_BYTES = 15 * 2 ** 20;
var KINDS = ["whole", "part"];
var CacheStore = class {
  constructor(access) {
    this.access = access;
  }
  access;
  label = "cache";
  #proven;
  async list(track) {
    if (!await isUsable("read") || !this.access.readableRefs.includes(refOf(track))) return null;
    return this.#listAll(track).catch(() => this.#lookUpNewest(track));
  }
  /** Returns whether this run may write to the cache at all. */
  async save(track, { id, whole }, files) {
    if (!await isUsable("write")) return false;
    await this.#save(`${historyName(track)}-${whole ? "whole" : "part"}-${id}`, files);
    return true;
  }
  async #listAll(track) {
    const { data } = await this.access.api.call(
      ({ rest }, repo) => rest.actions.getActionsCacheList({
        ...repo,
        key: `${historyName(track)}-`,
        ref: refOf(track),
        sort: "created_at",
        direction: "desc",
        per_page: PAGE_SIZE
      })
    );
    const copies = data.actions_caches.map(
      ({ key = "", created_at: created = "", size_in_bytes: bytes }) => this.#copyAt(key, Date.parse(created), bytes)
    );
    return { copies, capped: data.total_count > copies.length };
  }
  async #lookUpNewest(track) {
    const lookUp = () => Promise.all(KINDS.map((kind) => this.#restore(`${historyName(track)}-${kind}-`, { lookupOnly: true })));
    let keys = await lookUp();
    if (!keys[0]) {
      await this.#proveWorking();
      keys = await lookUp();
    }
    return { copies: keys.flatMap((key) => key ? this.#copyAt(key, Date.now(), UNLISTED_BYTES) : []) };
  }
  #copyAt(key, createdAt, bytes = 0) {
    const load = async () => {
      Unusable.refuseOver(MAX_ENTRY_BYTES, bytes);
      if (!await this.#restore(key, { bytes })) {
        await this.#proveWorking();
        if (!await this.#restore(key, { bytes })) throw new Unusable("it cannot be restored");
      }
      return readFiles(this.#folderOf(key));
    };
    return { id: idOf(key), createdAt, load: () => load().finally(() => this.#clear(key)) };
  }
  /** The toolkit reports an outage as a miss. A miss is believed only once an entry has made the round trip. */
  #proveWorking() {
    const key = `${PREFIX}-probe-${newEntryId()}`;
    return this.#proven ??= (async () => {
      await this.#save(key, /* @__PURE__ */ new Map([["probe", Buffer.from(key)]]));
      const restored = await this.#restore(key, {}).finally(() => this.#clear(key));
      if (!restored) throw new Error("the cache does not return what it was given");
    })();
  }
  async #restore(key, options) {
    const { restoreCache } = await import("./cache-7D3OCZCH.js");
    const { lookupOnly, bytes } = options;
    const restore = () => restoreCache([CACHE_FOLDER], key, lookupOnly ? [key] : [], { lookupOnly }, ANY_SYSTEM);
    return this.access.deadlines.within(restore, { bytes });
  }
  async #save(key, files) {
    const { saveCache } = await import("./cache-7D3OCZCH.js");
    await writeFiles(this.#folderOf(key), files);
    const id = await this.access.deadlines.within(() => saveCache([CACHE_FOLDER], key, void 0, ANY_SYSTEM), { bytes: sizeOf(files) }).finally(() => this.#clear(key));
    if (id === -1) throw new Error("the cache took no entry");
  }
  #folderOf(key) {
    return join5(this.access.workspace, CACHE_FOLDER, idOf(key));
  }
  #clear(key) {
    return rm3(this.#folderOf(key), { recursive: true, force: true });
  }
};
function newEntryId() {
  return `c${randomUUID().replaceAll("-", "").slice(0, 12)}`;
}
function idOf(key) {
  return /\w*$/.exec(key)?.[0] ?? "";
}
async function isUsable(use) {
  const { isFeatureAvailable } = await import("./cache-7D3OCZCH.js");
  const forbidding = ["none", use === "read" ? "write-only" : "read"];
  return isFeatureAvailable() && !forbidding.includes(process.env.ACTIONS_CACHE_MODE ?? "");
}

export {
  credentialsFor,
  fetchCommit,
  fetchAncestors,
  readCommit,
  jsonText,
  parseConfig,
  CONFIG_FILE,
  loadConfig,
  encodeDetail,
  decodeDetail,
  mergeHistories,
  parseHistory,
  serializeHistory,
  replayErrors,
  lastAccept,
  sinceStart,
  seriesBefore,
  baselineOfPush,
  baseCandidates,
  endingAt,
  withEarlierPushes,
  lastGoodCheckpoint,
  FileStore,
  repositoryPath,
  TimedOut,
  openStep,
  notify,
  shownPath,
  HISTORY_FILE,
  DETAIL_FOLDER,
  NO_CONTENTS,
  unite,
  seriesOf,
  isEmpty,
  encodeContents,
  decodeContents,
  MAX_ENTRY_BYTES,
  encodeEntry,
  decodeEntry,
  CACHE_FOLDER,
  CacheStore,
  newEntryId
};
