//! Comparisons with golden files, which no later release may change.

use std::{fmt::Debug, fs, path::Path};

use serde::{Serialize, de::DeserializeOwned};

/// The folder `tests/golden` of a package.
#[derive(Clone, Copy, Debug)]
pub struct Golden {
    package: &'static str,
}

impl Golden {
    /// The golden files of the package in this folder, which is `env!("CARGO_MANIFEST_DIR")`.
    pub const fn of_package(package: &'static str) -> Golden {
        Golden { package }
    }

    /// Panics unless the file holds these bytes. With the variable `WRITE_NEW_GOLDEN` set, a
    /// missing file is written first.
    #[track_caller]
    pub fn assert_file(self, name: &str, bytes: impl AsRef<[u8]>) {
        let bytes = bytes.as_ref();
        let path = Path::new(self.package).join("tests/golden").join(name);
        if !path.exists() && std::env::var_os("WRITE_NEW_GOLDEN").is_some() {
            fs::write(&path, bytes).unwrap();
        }
        let golden = fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        assert!(
            golden == bytes,
            "{name} would now be\n{}",
            String::from_utf8_lossy(bytes)
        );
    }

    /// Panics unless the value is written as `NAME.json` and `NAME.postcard`.
    #[track_caller]
    pub fn assert_sent<T: Serialize>(self, name: &str, value: &T) {
        let json = serde_json::to_string_pretty(value).unwrap();
        let bytes = postcard::to_allocvec(value).unwrap();
        self.assert_file(&format!("{name}.json"), json);
        self.assert_file(&format!("{name}.postcard"), bytes);
    }

    /// Panics unless the value is stored as `NAME.json` and `NAME.postcard`, loads from both, and
    /// does not load from a truncated postcard.
    #[track_caller]
    pub fn assert_stored<T>(self, name: &str, value: &T)
    where
        T: Serialize + DeserializeOwned + PartialEq + Debug,
    {
        self.assert_sent(name, value);
        assert_round_trips(value);
        let bytes = postcard::to_allocvec(value).unwrap();
        for len in 0..bytes.len() {
            let loaded = postcard::from_bytes::<T>(&bytes[..len]);
            assert!(loaded.is_err(), "{name} was read from {len} bytes");
        }
    }
}

/// Panics unless the value comes back the same from JSON and from postcard.
#[track_caller]
pub fn assert_round_trips<T>(value: &T)
where
    T: Serialize + DeserializeOwned + PartialEq + Debug,
{
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&json).unwrap(), value);
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(&postcard::from_bytes::<T>(&bytes).unwrap(), value);
}
