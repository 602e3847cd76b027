//! A small HTTP file server on the loopback interface that fails on request.

use std::collections::{HashMap, VecDeque};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Condvar, Mutex};
use std::thread;

/// What goes wrong with one GET.
#[derive(Clone, Copy)]
pub enum Fault {
    Status(u16),
    /// 429 with this `Retry-After`.
    Busy(&'static str),
    /// Closes the connection after this many bytes of the body.
    Drop(usize),
    /// Goes silent after this many bytes of the body.
    Stall(usize),
    /// Sends the whole file although a range was asked for.
    IgnoreRange,
    /// Sends a range that starts at this offset, whatever was asked for.
    RangeFrom(usize),
    /// Alters the body.
    Corrupt,
    /// Answers only once two requests have been open at once.
    AwaitCompany,
}

#[derive(Clone)]
pub struct Request {
    pub method: String,
    pub path: String,
    pub offset: usize,
    pub user_agent: String,
}

#[derive(Default)]
struct State {
    files: HashMap<String, Vec<u8>>,
    faults: HashMap<String, VecDeque<Fault>>,
    requests: Vec<Request>,
    open: usize,
    most_open: usize,
    stopped: bool,
}

type Shared = Arc<(Mutex<State>, Condvar)>;

pub struct Server {
    address: SocketAddr,
    shared: Shared,
}

impl Server {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { address: listener.local_addr().unwrap(), shared: Shared::default() };
        let shared = server.shared.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                if shared.0.lock().unwrap().stopped {
                    break;
                }
                let shared = shared.clone();
                thread::spawn(move || serve(stream, &shared));
            }
        });
        server
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn put(&self, path: &str, body: impl Into<Vec<u8>>) {
        self.shared.0.lock().unwrap().files.insert(path.into(), body.into());
    }

    /// The next GETs of `path` fail in these ways, in order.
    pub fn fail(&self, path: &str, faults: &[Fault]) {
        self.shared.0.lock().unwrap().faults.insert(path.into(), faults.to_vec().into());
    }

    pub fn requests(&self) -> Vec<Request> {
        self.shared.0.lock().unwrap().requests.clone()
    }

    /// The offset that each GET of `path` asked for.
    pub fn offsets(&self, path: &str) -> Vec<usize> {
        let gets = self.requests().into_iter().filter(|request| request.method == "GET");
        gets.filter(|request| request.path == path).map(|request| request.offset).collect()
    }

    /// The most requests that were ever waiting for an answer at once.
    pub fn most_open(&self) -> usize {
        self.shared.0.lock().unwrap().most_open
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.shared.0.lock().unwrap().stopped = true;
        // Wakes the listener, so that it sees the flag.
        let _ = TcpStream::connect(self.address);
    }
}

fn read_request(stream: &TcpStream) -> Option<Request> {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let lines: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let header = |name: &str| {
        let mut headers = lines.iter().filter_map(|line| line.split_once(": "));
        headers.find(|header| header.0.eq_ignore_ascii_case(name)).map(|header| header.1)
    };
    let mut start = lines.first()?.split(' ');
    let offset = header("range").and_then(|range| range.strip_prefix("bytes=")?.strip_suffix('-'));
    Some(Request {
        method: start.next()?.into(),
        path: start.next()?.into(),
        offset: offset.map_or(0, |offset| offset.parse().unwrap()),
        user_agent: header("user-agent")?.into(),
    })
}

fn serve(stream: TcpStream, shared: &Shared) -> io::Result<()> {
    let Some(request) = read_request(&stream) else { return Ok(()) };
    let (state, changed) = &**shared;
    let mut state = state.lock().unwrap();
    state.requests.push(request.clone());
    state.open += 1;
    state.most_open = state.most_open.max(state.open);
    changed.notify_all();
    let faults = state.faults.get_mut(&request.path).filter(|_| request.method == "GET");
    let fault = faults.and_then(VecDeque::pop_front);
    if let Some(Fault::AwaitCompany) = fault {
        state = changed.wait_while(state, |state| state.most_open < 2).unwrap();
    }
    state.open -= 1;
    let file = state.files.get(&request.path).cloned();
    drop(state);
    respond(stream, &request, file, fault)
}

fn respond(
    mut stream: TcpStream,
    request: &Request,
    file: Option<Vec<u8>>,
    fault: Option<Fault>,
) -> io::Result<()> {
    let offset = match fault {
        Some(Fault::IgnoreRange) => 0,
        Some(Fault::RangeFrom(offset)) => offset,
        _ => request.offset,
    };
    let (status, header, mut body) = match (fault, file) {
        (Some(Fault::Status(status)), _) => (status, String::new(), vec![]),
        (Some(Fault::Busy(pause)), _) => (429, format!("Retry-After: {pause}\r\n"), vec![]),
        (_, None) => (404, String::new(), b"<html>not found</html>".to_vec()),
        (_, Some(file)) if offset == 0 => (200, String::new(), file),
        (_, Some(file)) if offset >= file.len() => (416, String::new(), vec![]),
        (_, Some(file)) => {
            let range = format!("{offset}-{}/{}", file.len() - 1, file.len());
            (206, format!("Content-Range: bytes {range}\r\n"), file[offset..].to_vec())
        }
    };
    let framing = format!("Content-Length: {}\r\nConnection: close\r\n", body.len());
    stream.write_all(format!("HTTP/1.1 {status} Test\r\n{header}{framing}\r\n").as_bytes())?;
    match fault {
        _ if request.method == "HEAD" => body.clear(),
        Some(Fault::Drop(length) | Fault::Stall(length)) => body.truncate(length),
        Some(Fault::Corrupt) => body[0] ^= 1,
        _ => {}
    }
    stream.write_all(&body)?;
    if let Some(Fault::Stall(_)) = fault {
        // Returns when the client hangs up.
        stream.read_to_end(&mut Vec::new())?;
    }
    Ok(())
}
