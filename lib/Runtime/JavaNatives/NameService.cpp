// The natives of java.net.NameService: the names of hosts and network interfaces.
#include "Posix.h"

#include <cstring>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <unistd.h>

namespace mincc::java {
namespace {

template <typename SocketAddress>
int32_t findHostName(const SocketAddress &Address, char *Destination, int32_t Capacity) {
  runtime::flushOutput();
  int Error = getnameinfo(reinterpret_cast<const sockaddr *>(&Address), sizeof Address, Destination,
                          Capacity, nullptr, 0, NI_NAMEREQD);
  return Error ? 0 : static_cast<int32_t>(strlen(Destination));
}

} // namespace

extern "C" {

/// Writes IPv6 and IPv4-mapped addresses. The error codes of glibc are negative.
int32_t mincc_java_getaddrinfo(const char *Host, char *Destination, int32_t Capacity) {
  runtime::flushOutput();
  addrinfo Hints{};
  Hints.ai_flags = AI_V4MAPPED | AI_ALL;
  Hints.ai_family = AF_INET6;
  Hints.ai_socktype = SOCK_STREAM;
  addrinfo *Results = nullptr;
  if (int Error = getaddrinfo(Host, nullptr, &Hints, &Results))
    return Error;
  constexpr int32_t AddressSize = sizeof(in6_addr);
  int32_t Length = 0;
  for (const addrinfo *Result = Results; Result && Length + AddressSize <= Capacity;
       Result = Result->ai_next, Length += AddressSize)
    memcpy(Destination + Length,
           &reinterpret_cast<const sockaddr_in6 *>(Result->ai_addr)->sin6_addr, AddressSize);
  freeaddrinfo(Results);
  return Length;
}

int32_t mincc_java_gai_strerror(int32_t Error, char *Destination, int32_t Capacity) {
  return copyOut(gai_strerror(Error), Destination, Capacity);
}

int32_t mincc_java_getnameinfo(const char *Bytes, int32_t Size, char *Destination,
                               int32_t Capacity) {
  if (Size == sizeof(in_addr)) {
    sockaddr_in Address{};
    Address.sin_family = AF_INET;
    memcpy(&Address.sin_addr, Bytes, sizeof(in_addr));
    return findHostName(Address, Destination, Capacity);
  }
  sockaddr_in6 Address{};
  Address.sin6_family = AF_INET6;
  memcpy(&Address.sin6_addr, Bytes, sizeof(in6_addr));
  return findHostName(Address, Destination, Capacity);
}

int32_t mincc_java_gethostname(char *Destination, int32_t Capacity) {
  if (gethostname(Destination, Capacity) != 0)
    return copyOut("localhost", Destination, Capacity);
  return static_cast<int32_t>(strlen(Destination));
}

int32_t mincc_java_if_nametoindex(const char *Name) {
  return static_cast<int32_t>(if_nametoindex(Name));
}

} // extern "C"

} // namespace mincc::java
