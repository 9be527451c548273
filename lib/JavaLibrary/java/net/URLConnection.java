package java.net;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The settings for reading or writing the contents of a URL, and the streams that do so. */
public abstract class URLConnection {
  protected URL url;
  protected boolean doInput = true;
  protected boolean doOutput;
  protected boolean allowUserInteraction;
  protected boolean useCaches = true;
  protected long ifModifiedSince;
  protected boolean connected;
  private int connectTimeout;
  private int readTimeout;

  protected URLConnection(URL url) { this.url = url; }

  public abstract void connect() throws IOException;

  public URL getURL() { return url; }

  public InputStream getInputStream() throws IOException {
    throw new UnknownServiceException("protocol doesn't support input");
  }

  public OutputStream getOutputStream() throws IOException {
    throw new UnknownServiceException("protocol doesn't support output");
  }

  public int getContentLength() {
    long length = getContentLengthLong();
    return length > Integer.MAX_VALUE ? -1 : (int)length;
  }

  public long getContentLengthLong() { return -1; }

  public long getLastModified() { return 0; }

  public int getConnectTimeout() { return connectTimeout; }

  public void setConnectTimeout(int timeout) { connectTimeout = checkTimeout(timeout); }

  public int getReadTimeout() { return readTimeout; }

  public void setReadTimeout(int timeout) { readTimeout = checkTimeout(timeout); }

  private static int checkTimeout(int timeout) {
    if (timeout < 0)
      throw new IllegalArgumentException("timeout can not be negative");
    return timeout;
  }

  public boolean getDoInput() { return doInput; }

  public void setDoInput(boolean value) {
    checkNotConnected();
    doInput = value;
  }

  public boolean getDoOutput() { return doOutput; }

  public void setDoOutput(boolean value) {
    checkNotConnected();
    doOutput = value;
  }

  public boolean getAllowUserInteraction() { return allowUserInteraction; }

  public void setAllowUserInteraction(boolean value) {
    checkNotConnected();
    allowUserInteraction = value;
  }

  public boolean getUseCaches() { return useCaches; }

  public void setUseCaches(boolean value) {
    checkNotConnected();
    useCaches = value;
  }

  public long getIfModifiedSince() { return ifModifiedSince; }

  public void setIfModifiedSince(long time) {
    checkNotConnected();
    ifModifiedSince = time;
  }

  private void checkNotConnected() {
    if (connected)
      throw new IllegalStateException("Already connected");
  }

  @Override
  public String toString() {
    return getClass().getName() + ":" + url;
  }
}
