#include "fpga/line.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <termios.h>

#include <array>
#include <cmath>
#include <thread>

#include "core/text/characters.h"

namespace puzzlesmith::fpga {

Line::Line(const std::string& device, std::string name)
    : name_(std::move(name)),
      port_(::open(device.c_str(), O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)) {
  if (!port_) {
    const bool is_forbidden = errno == EACCES;
    fail(last_system_error() +
         (is_forbidden ? "; on Debian, the group dialout may use ports" : ""));
  }
  termios mode{};
  if (::tcgetattr(port_.number(), &mode) != 0) fail("it is not a serial port");
  lock();
  ::cfmakeraw(&mode);
  ::cfsetspeed(&mode, B115200);
  mode.c_iflag &= ~(IXOFF | IXANY | INPCK);
  mode.c_cflag = (mode.c_cflag & ~(CSTOPB | CRTSCTS)) | CLOCAL | CREAD;
  if (::tcsetattr(port_.number(), TCSANOW, &mode) != 0) fail(last_system_error());
}

/// The last user may be just about to end.
void Line::lock() const {
  for (int tries = 0; ::flock(port_.number(), LOCK_EX | LOCK_NB) != 0; ++tries) {
    if (errno != EWOULDBLOCK) fail(last_system_error());
    if (tries == 100) fail("another program is using it");
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
}

void Line::send(const Bytes& bytes, Seconds patience) const {
  for (std::size_t sent = 0; sent < bytes.size();) {
    const ssize_t written = ::write(port_.number(), &bytes[sent], bytes.size() - sent);
    if (written > 0) {
      sent += written;
    } else if (errno != EAGAIN && errno != EINTR) {
      fail("the line was lost: " + last_system_error());
    } else if (!is_ready(POLLOUT, patience)) {
      fail("the port takes no more data");
    }
  }
}

bool Line::receive(Bytes& received, Seconds wait) const {
  if (!is_ready(POLLIN, wait)) return false;
  std::array<std::uint8_t, 4096> buffer{};
  const ssize_t size = ::read(port_.number(), buffer.data(), buffer.size());
  if (size < 0 && (errno == EAGAIN || errno == EINTR)) return false;
  if (size <= 0) fail("the line was lost");
  received.insert(received.end(), buffer.begin(), buffer.begin() + size);
  return true;
}

void Line::discard_input() const {
  ::tcflush(port_.number(), TCIFLUSH);
}

void Line::fail(const std::string& cause) const {
  throw LineError(printable(name_) + ": " + cause);
}

bool Line::is_ready(short event, Seconds wait) const {
  pollfd wanted{.fd = port_.number(), .events = event, .revents = 0};
  int ready = 0;
  while ((ready = ::poll(&wanted, 1, static_cast<int>(std::ceil(wait.count() * 1000)))) < 0) {
    if (errno != EINTR) fail(last_system_error());
  }
  return ready > 0;
}

}  // namespace puzzlesmith::fpga
